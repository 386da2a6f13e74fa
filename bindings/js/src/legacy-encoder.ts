// The Encoding Standard's encoders. Their tables are as large as the rest of the package, so this file is
// built apart from it.

import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";

/**
 * Encodes `text`, and percent-encodes each byte that is not printable ASCII.
 *
 * @see https://encoding.spec.whatwg.org/#get-an-output-encoding
 * @see https://url.spec.whatwg.org/#string-percent-encode-after-encoding
 */
export function encodeLegacy(label: string, text: string): string {
  const name = normalizeEncoding(label);
  if (name === null) throw new RangeError("the encoding is not a label in the Encoding Standard");
  return percentEncodeAfterEncoding(name === "replacement" || name.startsWith("utf-") ? "utf-8" : name, text, "");
}
