// The WebAssembly module for pages and bundles. Base64 hides most repetition from a server's gzip, so the
// module is compressed first. `DecompressionStream` cannot undo that, because `new URL` cannot wait for it.

import { inflateSync } from "fflate";
import base64 from "../../generated/deflated.bin";
import { decodeBase64 } from "../base64.js";

export function readModule(): Uint8Array<ArrayBuffer> {
  return inflateSync(decodeBase64(base64));
}
