/** The most UTF-8 that a caller may give. It is the library's `MAX_LENGTH`, which is checked here before any copying. */
export const MAX_BYTES = 256 << 20;
export const TOO_LONG_MESSAGE = "the text is over a limit: 256 MiB of UTF-8 for a URL or a value, or 64 KiB for a host that is not ASCII";

export function checkLength(length: number): void {
  if (length > MAX_BYTES) throw new RangeError(TOO_LONG_MESSAGE);
}

/** Counts the UTF-8 of `text` only if it could be over the limit. A surrogate counts as half of a pair. */
export function checkUtf8Length(text: string): void {
  if (text.length <= MAX_BYTES / 3) return;
  let length = text.length;
  for (let index = 0; index < text.length && length <= MAX_BYTES; index++) {
    const code = text.charCodeAt(index);
    if (code >= 0x80) length += code < 0x800 || code >> 11 === 0xd800 >> 11 ? 1 : 2;
  }
  checkLength(length);
}
