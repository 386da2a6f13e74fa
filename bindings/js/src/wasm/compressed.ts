// The WebAssembly module for pages and bundles. Base64 hides most repetition from a server's gzip, so the module is
// compressed first. LZMA makes it a sixth smaller than the best Deflate does, and `new URL` could not wait for the
// runtime's `DecompressionStream` anyway.

import lzma from "js-lzma";
import base64 from "../../generated/compressed.bin";
import { decodeBase64 } from "../base64.js";

/** An `.lzma` file has the length of its content at this offset. */
const LENGTH_OFFSET = 5;

export function readModule(): Uint8Array<ArrayBuffer> {
  const input = decodeBase64(base64);
  const output = new Uint8Array(new DataView(input.buffer, input.byteOffset).getUint32(LENGTH_OFFSET, true));
  let [read, written] = [0, 0];
  lzma.decompressFile({ readByte: () => input[read++]! }, { writeByte: (byte) => (output[written++] = byte) });
  return output;
}
