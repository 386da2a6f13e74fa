// The WebAssembly module for Node, Deno and Bun, where the time to start matters more than the size.

import base64 from "../../generated/plain.bin";
import { decodeBase64 } from "../base64.js";

export function readModule(): Uint8Array<ArrayBuffer> {
  return decodeBase64(base64);
}
