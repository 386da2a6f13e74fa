// Engines make a slice of a string by pointing into it, so a short slice can keep a long string alive.

/** A string of up to this length is small enough to keep alive by accident, so slices of it need not be copied. */
export const HARMLESS_LENGTH = 1024;

/** Gives an equal string that points into no other. Slicing a concatenation makes an engine copy its parts. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}
