// Percent-encoding and decoding of short text, for which a call into the WebAssembly module would cost more than the
// work. `test/package/restated.test.js` holds this file to the module's answers.

import { Buffer } from "./node-buffer.js";

/** For each ASCII character, what to write in its place, or `null` to leave it. */
export type Escapes = readonly (string | null)[];

const byteEscapes = /* @__PURE__ */ new Array<string | undefined>(0x100);

function escapeOf(byte: number): string {
  return (byteEscapes[byte] ??= `%${byte.toString(16).toUpperCase().padStart(2, "0")}`);
}

/** A percent-encode set: the controls, all that is not ASCII, and these `members`. */
export function escapesFor(members: string, space = "%20"): Escapes {
  return Array.from({ length: 0x80 }, (_, code) => {
    const isMember = code < 0x20 || code === 0x7f || members.includes(String.fromCharCode(code));
    return code === 0x20 ? space : isMember ? escapeOf(code) : null;
  });
}

/** @see https://url.spec.whatwg.org/#string-utf-8-percent-encode */
export function percentEncode(text: string, escapes: Escapes): string {
  let encoded = "";
  let copied = 0;
  for (let index = 0; index < text.length; ) {
    const start = index;
    const code = text.charCodeAt(index++);
    let escape;
    if (code < 0x80) {
      escape = escapes[code];
      if (escape === null) continue;
    } else if (code < 0x800) {
      escape = escapeOf(0xc0 | (code >> 6)) + escapeOf(0x80 | (code & 0x3f));
    } else {
      while (index < text.length && text.charCodeAt(index) >= 0x80) index++;
      escape = encodeURIComponent(text.slice(start, index).toWellFormed());
    }
    encoded += text.slice(copied, start) + escape;
    copied = index;
  }
  return copied === 0 ? text : encoded + text.slice(copied);
}

/** Decodes the escapes in well-formed `text` as UTF-8, with U+FFFD for bytes that are not. A stray `%` stays. */
export function percentDecode(text: string): string {
  let decoded = "";
  let copied = 0;
  for (let start = text.indexOf("%"); start !== -1; start = text.indexOf("%", Math.max(start + 1, copied))) {
    const first = escapeAt(text, start);
    if (first < 0) continue;
    let end = start + 3;
    if (first >= 0x80) while (escapeAt(text, end) >= 0x80) end += 3;
    decoded += text.slice(copied, start) + (first < 0x80 ? String.fromCharCode(first) : decodeUtf8(text.slice(start, end)));
    copied = end;
  }
  return decoded + text.slice(copied);
}

/** The byte that the escape at `index` stands for, or a negative number if there is none. */
function escapeAt(text: string, index: number): number {
  if (index + 2 >= text.length || text.charCodeAt(index) !== 0x25) return -1;
  return (hexValue(text.charCodeAt(index + 1)) << 4) | hexValue(text.charCodeAt(index + 2));
}

function hexValue(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const letter = (code | 0x20) - 0x61;
  return letter >= 0 && letter < 6 ? letter + 10 : -1;
}

let decoder: TextDecoder | undefined;

function decodeUtf8(escapes: string): string {
  const bytes = new Uint8Array(escapes.length / 3).map((_, index) => escapeAt(escapes, 3 * index));
  if (Buffer) return Buffer.from(bytes.buffer).utf8Slice(0, bytes.length);
  return (decoder ??= new TextDecoder("utf-8", { ignoreBOM: true })).decode(bytes);
}
