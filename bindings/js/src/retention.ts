// Engines make a slice of a string by pointing into it, so a short slice can keep a long string alive.

/** Text of up to this length costs less to leave alive than to avoid. */
export const HARMLESS_LENGTH = 1024;

/** Gives an equal string that points into no other. Slicing a concatenation makes an engine copy its parts. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}
