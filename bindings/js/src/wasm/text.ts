// Decodes a WebAssembly module that is embedded in a script as text. Brotli compresses this text almost as well as the `.wasm`
// file, where Base64 would add a third. It is ASCII, so no bundler escapes it, and a page's charset does not matter.
//
// Each common byte is one character, and each other byte is `%` or `=` and a character. `scripts/wasm.js` writes it.

const PERCENT = 0x25;
const EQUALS = 0x3d;

/** `allBytes` is the text for the bytes from 0 to 255, in order. */
export function decodeText(text: string, allBytes: string): Uint8Array<ArrayBuffer> {
  // The index for a prefixed character is the sum of 128 times the prefix's code and the character's.
  const table = new Uint8Array((EQUALS + 1) << 7);
  allBytes.match(/[%=]?./g)!.forEach((one, byte) => (table[one.length === 1 ? one.charCodeAt(0) : (one.charCodeAt(0) << 7) + one.charCodeAt(1)] = byte));
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    bytes[length++] = table[code === PERCENT || code === EQUALS ? (code << 7) + text.charCodeAt(++index) : code]!;
  }
  return bytes.subarray(0, length);
}
