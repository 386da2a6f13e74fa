/** The most UTF-8 that a caller may give. It is the library's `MAX_LENGTH`, which is checked here before any copying. */
export const MAX_BYTES = 256 << 20;
export const TOO_LONG_MESSAGE = "the text is over a limit: 256 MiB of UTF-8 for a URL or a value, or 64 KiB for a host that is not ASCII";

export function checkLength(length: number): void {
  if (length > MAX_BYTES) throw new RangeError(TOO_LONG_MESSAGE);
}

/**
 * The length of `text` in UTF-8, exact enough to compare with `MAX_BYTES`. Text that is far below the limit is not measured, and
 * counting stops once it is over.
 */
export function roughUtf8Length(text: string): number {
  let length = text.length;
  if (length <= MAX_BYTES / 3) return length;
  for (let index = 0; index < text.length && length <= MAX_BYTES; index++) {
    const code = text.codePointAt(index)!;
    // The second half of a pair is counted next, as a lone surrogate, and brings the total to four.
    if (code >= 0x80 && code <= 0xffff) length += code < 0x800 ? 1 : 2;
  }
  return length;
}
