// The form of a module in the files for browsers. A server's Brotli compresses it almost as well as the module's own file,
// where Base64 would add a third. It is ASCII, so no bundler escapes it, and a page's charset does not matter.
//
// Each common byte is one character, and each other byte is `}` or `~` and a character. `scripts/wasm.js` writes it.

/** `table` has the byte for each character, and from 128 and from 256 on, the byte for each after a `}` and after a `~`. */
export function decodeText(text: string, table: readonly number[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    bytes[length++] = table[code < 0x7d ? code : ((code - 0x7c) << 7) | text.charCodeAt(++index)]!;
  }
  return bytes.subarray(0, length);
}
