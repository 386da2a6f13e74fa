// Percent-decoding, which needs no WebAssembly module.

import { checkLength, roughUtf8Length } from "./limits.js";
import { HARMLESS_LENGTH } from "./retention.js";
import { decodeUtf8, encodeUtf8 } from "./utf8.js";
import { toDOMString } from "./webidl.js";

/** @see https://url.spec.whatwg.org/#percent-decode */
export function percentDecodeBytes(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  checkLength(bytes?.byteLength);
  return new Uint8Array(decodeInPlace(new Uint8Array(bytes)));
}

/** @see https://url.spec.whatwg.org/#string-percent-decode */
export function percentDecodeString(text: string): Uint8Array<ArrayBuffer> {
  const input = toDOMString(text);
  checkLength(roughUtf8Length(input));
  return new Uint8Array(decodeInPlace(encodeUtf8(input)));
}

function decodeInPlace(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const escaped = bytes[index] === 0x25 && index + 2 < bytes.length ? (hexValue(bytes[index + 1]!) << 4) | hexValue(bytes[index + 2]!) : -1;
    bytes[length++] = escaped < 0 ? bytes[index]! : escaped;
    if (escaped >= 0) index += 2;
  }
  return bytes.subarray(0, length);
}

/**
 * Decodes the escapes in well-formed `text` as UTF-8, with U+FFFD for bytes that are not. A stray `%` stays.
 * @internal
 */
export function percentDecode(text: string): string {
  // Most escapes in a short text are ASCII, and joining those pieces is quicker than a way through bytes.
  if (text.length > HARMLESS_LENGTH) return decodeByBytes(text);
  let decoded = "";
  let copied = 0;
  for (let start = text.indexOf("%"); start !== -1 && start + 2 < text.length; start = text.indexOf("%", start + 1)) {
    const byte = (hexValue(text.charCodeAt(start + 1)) << 4) | hexValue(text.charCodeAt(start + 2));
    if (byte >= 0x80) return decodeByBytes(text);
    if (byte < 0) continue;
    decoded += text.slice(copied, start) + String.fromCharCode(byte);
    copied = start + 3;
  }
  return decoded + text.slice(copied);
}

function decodeByBytes(text: string): string {
  return decodeUtf8(decodeInPlace(encodeUtf8(text)));
}

/** The value of a hex digit, or -1 for any other character. */
function hexValue(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const letter = (code | 0x20) - 0x61;
  return letter >= 0 && letter < 6 ? letter + 10 : -1;
}
