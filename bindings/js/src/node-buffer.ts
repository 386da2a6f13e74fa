// In Node, `Buffer` converts UTF-8 a third faster than `TextEncoder` and `TextDecoder` do. In Jest's jsdom
// environment it is also the only way, as those two are missing.

/** The native methods behind `Buffer`'s `write` and `toString`. Calling them directly skips checks that engines do not inline. */
export interface NodeBuffer extends Uint8Array<ArrayBuffer> {
  utf8Write(text: string, start: number, length: number): number;
  utf8Slice(start: number, end: number): string;
  latin1Slice(start: number, end: number): string;
}

interface NodeBufferClass {
  prototype?: Partial<NodeBuffer>;
  from(buffer: ArrayBuffer, offset?: number, length?: number): NodeBuffer;
  from(text: string, encoding: "utf8"): NodeBuffer;
}

const found = (globalThis as unknown as { Buffer?: NodeBufferClass }).Buffer;

/** Node's `Buffer`, unless it is missing or is a browser's stand-in without the native conversions. */
export const Buffer = found?.prototype?.utf8Write && found.prototype.utf8Slice ? found : undefined;
