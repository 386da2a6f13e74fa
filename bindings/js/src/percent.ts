// Percent-encoding. For the short text of most names and values, a call into a WebAssembly module would cost more than
// the work. The sets come from the library's, through `generated/facts.d.ts`.

import { MAX_BYTES } from "./limits.js";
import { convertInPieces } from "./pieces.js";
import { HARMLESS_LENGTH, copyOf } from "./retention.js";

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

/** The most characters that one UTF-16 code unit can become: three bytes of UTF-8, each as an escape. */
export const MOST_GROWTH = 9;

/** The length of what `percentEncode` would give. It stops counting once that is over the limit. */
export function encodedLength(text: string, escapes: Escapes): number {
  let length = text.length;
  for (let index = 0; index < text.length && length <= MAX_BYTES; index++) {
    const code = text.codePointAt(index)!;
    if (code < 0x80) length += (escapes[code]?.length ?? 1) - 1;
    else if (code <= 0xffff) length += (code < 0x800 ? 6 : 9) - 1;
    // The second half of a pair is counted next, as a lone surrogate, and brings the total to twelve.
    else length += 3 - 1;
  }
  return length;
}

const LONGEST_UNFLATTENED = 64;

/** @see https://url.spec.whatwg.org/#string-utf-8-percent-encode */
export function percentEncode(text: string, escapes: Escapes): string {
  if (text.length > HARMLESS_LENGTH) return convertInPieces(text, (piece) => encodePiece(piece, escapes));
  const encoded = encodePiece(text, escapes);
  // A string built with `+=` takes far more memory than a flat copy (see `pieces.ts`). A form can have very many values, so all
  // but the shortest are copied.
  return encoded.length > LONGEST_UNFLATTENED ? copyOf(encoded) : encoded;
}

function encodePiece(text: string, escapes: Escapes): string {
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
