// The form of a module in the files for Node, Deno and Bun, which decode Base64 natively.

import { Buffer } from "../node-buffer.js";

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  if (Buffer) return Buffer.from(text, "base64");
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
