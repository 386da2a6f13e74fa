// Converts between text and UTF-8, with U+FFFD for what is malformed.

import { Buffer } from "./node-buffer.js";

let encoder: TextEncoder | undefined;
let decoder: TextDecoder | undefined;

export function encodeUtf8(text: string): Uint8Array<ArrayBuffer> {
  return Buffer?.from(text, "utf8") ?? (encoder ??= new TextEncoder()).encode(text);
}

/** Writes all of `text`, for which `target` must have room, and gives its length in bytes. */
export function encodeInto(text: string, target: Uint8Array<ArrayBuffer>): number {
  if (Buffer) return Buffer.from(target.buffer, target.byteOffset, target.length).utf8Write(text, 0, target.length);
  return (encoder ??= new TextEncoder()).encodeInto(text, target).written;
}

export function decodeUtf8(bytes: Uint8Array<ArrayBuffer>): string {
  if (Buffer) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).utf8Slice(0, bytes.length);
  return (decoder ??= new TextDecoder("utf-8", { ignoreBOM: true })).decode(bytes);
}
