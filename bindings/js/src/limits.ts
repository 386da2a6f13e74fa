/** The most UTF-8 that a caller may give. It is the library's `MAX_LENGTH`, which is checked here before any copying. */
export const MAX_BYTES = 256 << 20;
export const TOO_LONG_MESSAGE = "the text is over a limit: 256 MiB of UTF-8 for a URL or a value, or 64 KiB for a host that is not ASCII";

export function checkLength(length: number): void {
  if (length > MAX_BYTES) throw new RangeError(TOO_LONG_MESSAGE);
}
