// How input and replies cross into WebAssembly. `exchange.rs` and `reply.rs` are the other side.
//
// Nothing here or in its callers runs foreign code between writing an input and reading the last of
// its reply, so one buffer is enough.

import module from "whurl:wasm";
import { initSync } from "../generated/whurl.js";

/**
 * The most UTF-8 that goes into the module at once. WebAssembly cannot recover from a failed
 * allocation, and IDNA can need about a hundred bytes of memory for each byte of a host.
 */
const MAX_BYTES = 16 << 20;
export const TOO_LONG_MESSAGE = "the text is longer than the limit, which is 16 MiB of UTF-8";
/** What `tryWrite` gives in place of a length. */
export const TOO_LONG = -1;

const INPUT_CAPACITY = 24 << 10;
/** A UTF-16 code unit takes at most three bytes. */
const LONGEST_SHORT_INPUT = INPUT_CAPACITY / 3;
/** The numbers in `Head` of `reply.rs`. */
const HEAD_LENGTH = 12;

/** Set by the build. Node's own text conversions are a third faster than the web's, even there. */
declare const HAS_BUFFER: boolean;
declare const Buffer: { from(buffer: ArrayBuffer, offset?: number, length?: number): NodeBuffer };
interface NodeBuffer {
  write(text: string): number;
  toString(encoding: "utf8", start: number, end: number): string;
}

export const wasm = initSync({ module });

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const inputAddress = wasm.inputAddress(INPUT_CAPACITY);
const replyAddress = wasm.replyAddress();

function viewMemory() {
  const { buffer } = wasm.memory;
  return {
    bytes: new Uint8Array(buffer),
    numbers: new Uint32Array(buffer),
    input: new Uint8Array(buffer, inputAddress, INPUT_CAPACITY),
    head: new Uint32Array(buffer, replyAddress, HEAD_LENGTH),
    nodeInput: HAS_BUFFER ? Buffer.from(buffer, inputAddress, INPUT_CAPACITY) : null,
    nodeBytes: HAS_BUFFER ? Buffer.from(buffer) : null,
  };
}

let views = viewMemory();

/** Growing the memory detaches its views, and any call can grow it. */
function currentViews(): typeof views {
  return views.head.length === 0 ? (views = viewMemory()) : views;
}

/** Hands text to the next operation, with U+FFFD for lone surrogates. Gives its length in bytes. */
export function tryWrite(text: string): number {
  if (text.length > LONGEST_SHORT_INPUT) return text.length > MAX_BYTES ? TOO_LONG : tryWriteBytes(encoder.encode(text));
  const { nodeInput, input } = currentViews();
  return HAS_BUFFER ? nodeInput!.write(text) : encoder.encodeInto(text, input).written;
}

function tryWriteBytes(bytes: Uint8Array): number {
  if (bytes.length > MAX_BYTES) return TOO_LONG;
  const address = wasm.reserveLongInput(bytes.length) >>> 0;
  currentViews().bytes.set(bytes, address);
  return bytes.length;
}

/** Like `tryWrite`, and throws a `RangeError` for too much. */
export function write(data: string | Uint8Array): number {
  const length = typeof data === "string" ? tryWrite(data) : tryWriteBytes(data);
  if (length === TOO_LONG) throw new RangeError(TOO_LONG_MESSAGE);
  return length;
}

/** The fixed part of the last reply. */
export function readHead(): Uint32Array {
  return currentViews().head;
}

/** The bytes of the last reply, as a view into the module's memory. */
export function readBytes(): Uint8Array<ArrayBuffer> {
  const { bytes, head } = currentViews();
  return bytes.subarray(head[2], head[2]! + head[3]!);
}

/** All the strings of the last reply, joined. */
export function readText(): string {
  const { nodeBytes, head } = currentViews();
  return HAS_BUFFER ? nodeBytes!.toString("utf8", head[2]!, head[2]! + head[3]!) : decoder.decode(readBytes());
}

/** Reads the numbers and strings of the last reply, in order. It is good until the next operation. */
export class ReplyReader {
  readonly #numbers = currentViews().numbers;
  #next = readHead()[0]! >>> 2;
  readonly #end = this.#next + readHead()[1]!;
  readonly #text = readText();
  #nextText: number;

  /** `skipped` is the length of an href that comes before the strings. */
  constructor(skipped = 0) {
    this.#nextText = skipped;
  }

  get isFinished(): boolean {
    return this.#next === this.#end;
  }

  number(): number {
    return this.#numbers[this.#next++]!;
  }

  text(): string {
    const start = this.#nextText;
    this.#nextText += this.number();
    return this.#text.slice(start, this.#nextText);
  }
}
