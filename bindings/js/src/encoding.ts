// Queries in a document's encoding. The WebAssembly module knows only UTF-8, so a query in any other
// encoding is turned into ASCII here, and then goes through the query state like any text.

import type { encodeLegacy } from "./legacy-encoder.js";
import { checkLength, roughUtf8Length } from "./limits.js";
import { toDOMString } from "./webidl.js";

/** The build sets this to true in the CommonJS file, where `require` can load the encodings' tables synchronously. */
declare const IS_COMMONJS: boolean;
declare function require(path: "./legacy-encoder.cjs"): { encodeLegacy: typeof encodeLegacy };

let legacyEncoder: typeof encodeLegacy | undefined;

export function useLegacyEncoder(encoder: typeof encodeLegacy): void {
  legacyEncoder = encoder;
}

/** Matches the labels of UTF-8 and UTF-16. Both mean UTF-8 in a URL, so they work without the tables of legacy encodings. */
const UNICODE_LABEL =
  /^[\t\n\f\r ]*(utf-?8|utf-16([bl]e)?|unicode(-1-1-utf-8|11utf8|20utf8|feff|fffe)?|x-unicode20utf8|csunicode|(iso-10646-)?ucs-2)[\t\n\f\r ]*$/i;

/** Gives the label as a string, or `null` if it is absent or means UTF-8. */
export function toLegacyLabel(encoding: unknown): string | null {
  const label = encoding ? toDOMString(encoding) : null;
  return label === null || UNICODE_LABEL.test(label) ? null : label;
}

/** The text that the query state reads when `input` is parsed as a whole URL, or `""` if there is none. */
export function queryIn(input: string): string {
  const start = input.indexOf("?") + 1;
  if (start === 0) return "";
  let end = input.indexOf("#");
  // The parser trims trailing controls and spaces. The question mark stops this loop.
  if (end === -1) for (end = input.length; input.charCodeAt(end - 1) <= 0x20; ) end--;
  return input.slice(start, end);
}

/**
 * Percent-encodes `query` in the encoding `label`: in windows-1252, `é` gives `%E9`. It gives `null` if the encoding makes no
 * difference, as for `a=1` or in a `ws:` URL.
 * @see https://url.spec.whatwg.org/#query-state
 */
export function encodeQuery(label: string, scheme: string, query: string): string | null {
  // All encodings agree on printable ASCII, and only these schemes use the encoding.
  if (!/[^ -~\t\n\r]/.test(query) || !["http", "https", "ftp", "file"].includes(scheme)) return null;
  if (IS_COMMONJS) legacyEncoder ??= require("./legacy-encoder.cjs").encodeLegacy;
  if (legacyEncoder === undefined) {
    throw new RangeError(`this query needs the tables of the legacy encodings: add import "whurl/encodings" to the program`);
  }
  checkLength(roughUtf8Length(query));
  // Tabs and newlines are removed before encoding, as the parser does. Otherwise ISO-2022-JP would write escapes around them.
  return legacyEncoder(label, query.toWellFormed().replace(/[\t\n\r]/g, ""));
}
