/** The limit on a pattern's length. It is the same as in the Rust library, so that both accept the same patterns. */
export const MAX_PATTERN_BYTES = 16_384;

/** Whether a pattern string, which must have no lone surrogate, has more UTF-8 than is allowed. */
export function isTooLong(text: string): boolean {
  if (text.length > MAX_PATTERN_BYTES) return true;
  if (text.length * 3 <= MAX_PATTERN_BYTES) return false;
  let bytes = 0;
  for (const character of text) bytes += character.length === 2 ? 4 : character < "\x80" ? 1 : character < "\u0800" ? 2 : 3;
  return bytes > MAX_PATTERN_BYTES;
}
