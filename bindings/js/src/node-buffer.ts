// Node's own text conversions are a third faster than the web's, even there.

/** `write` and `toString` end in these two, after more checks than an engine will inline. */
export interface NodeBuffer extends Uint8Array<ArrayBuffer> {
  utf8Write(text: string, start: number, length: number): number;
  utf8Slice(start: number, end: number): string;
}

interface NodeBufferClass {
  prototype: Partial<NodeBuffer>;
  from(buffer: ArrayBuffer, offset?: number, length?: number): NodeBuffer;
  from(text: string, encoding: "base64"): NodeBuffer;
}

/** Set by the build. It is no promise: a bundler can pick Node's entry for a browser. */
declare const IS_FOR_NODE: boolean;

const found = IS_FOR_NODE ? (globalThis as { Buffer?: NodeBufferClass }).Buffer : undefined;

/** Node's `Buffer`, unless it is missing or is a browser's stand-in without the native conversions. */
export const Buffer = found?.prototype.utf8Write && found.prototype.utf8Slice ? found : undefined;
