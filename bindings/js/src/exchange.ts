// How input and replies cross into WebAssembly. `exchange.rs` and `reply.rs` are the other side.

import type { InitOutput } from "../generated/whurl.js";
import { Buffer } from "./node-buffer.js";

/** The most UTF-8 that a caller may give. IDNA can need about a hundred bytes of memory for each byte of a host. */
const MAX_BYTES = 16 << 20;
export const TOO_LONG_MESSAGE = "the text is longer than the limit, which is 16 MiB of UTF-8";
/** What `tryWrite` gives in place of a length. */
export const TOO_LONG = -1;
/** For the parts of a URL that exists already. Percent-encoding can have made them longer than any input. */
export const NO_LIMIT = Infinity;

/** To need this much memory takes far longer than to make a new instance. */
const LARGE_MEMORY = 8 << 20;
const INPUT_CAPACITY = 24 << 10;
/** A UTF-16 code unit takes at most three bytes. */
const LONGEST_SHORT_INPUT = INPUT_CAPACITY / 3;
/** The numbers in `Head` of `reply.rs`. */
const HEAD_LENGTH = 12;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function viewMemory({ buffer }: WebAssembly.Memory, inputAddress: number, replyAddress: number) {
  return {
    bytes: new Uint8Array(buffer),
    numbers: new Uint32Array(buffer),
    input: new Uint8Array(buffer, inputAddress, INPUT_CAPACITY),
    // Engines read signed numbers faster. Only the addresses in it can reach the sign bit.
    head: new Int32Array(buffer, replyAddress, HEAD_LENGTH),
    nodeInput: Buffer?.from(buffer, inputAddress, INPUT_CAPACITY),
    nodeBytes: Buffer?.from(buffer),
  };
}

type Views = ReturnType<typeof viewMemory>;

/** One instance of the module, and all that JavaScript knows of it. */
export class Exchange {
  readonly wasm: InitOutput;
  /**
   * The module keeps one parsed URL, its subject. Knowing which saves a second parse when many links
   * share a base, and when one URL takes several setters.
   */
  subject: string | null = null;
  isSubjectHref = false;
  /** Whether the memory was large when it was last viewed. */
  isLarge = false;

  readonly #viewMemory: () => Views;
  #views: Views;

  constructor(wasm: InitOutput) {
    const inputAddress = wasm.inputAddress(INPUT_CAPACITY);
    const replyAddress = wasm.replyAddress();
    this.wasm = wasm;
    this.#viewMemory = () => viewMemory(wasm.memory, inputAddress, replyAddress);
    this.#views = this.#viewMemory();
  }

  /** Growing the memory detaches its views, and any call can grow it. */
  views(): Views {
    return this.#views.head.length === 0 ? this.#viewAgain() : this.#views;
  }

  #viewAgain(): Views {
    this.#views = this.#viewMemory();
    this.isLarge = this.#views.bytes.length > LARGE_MEMORY;
    return this.#views;
  }

  /** Hands text to the next call, with U+FFFD for lone surrogates. Gives its length in bytes. */
  tryWrite(text: string, limit?: number): number {
    if (text.length > LONGEST_SHORT_INPUT) return this.#tryWriteLong(text, limit);
    const { nodeInput, input } = this.views();
    return nodeInput === undefined ? encoder.encodeInto(text, input).written : nodeInput.utf8Write(text, 0, INPUT_CAPACITY);
  }

  #tryWriteLong(data: string | Uint8Array, limit = MAX_BYTES): number {
    if (data.length > limit) return TOO_LONG;
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    if (bytes.length > limit) return TOO_LONG;
    const address = this.wasm.reserveLongInput(bytes.length) >>> 0;
    this.views().bytes.set(bytes, address);
    return bytes.length;
  }

  /** Like `tryWrite`, and throws a `RangeError` for too much. */
  write(data: string | Uint8Array, limit?: number): number {
    const length = typeof data === "string" ? this.tryWrite(data, limit) : this.#tryWriteLong(data, limit);
    if (length === TOO_LONG) throw new RangeError(TOO_LONG_MESSAGE);
    return length;
  }

  /** The bytes of the last reply, as a view into the module's memory. */
  readBytes(): Uint8Array<ArrayBuffer> {
    const { bytes, head } = this.views();
    const start = head[2]! >>> 0;
    return bytes.subarray(start, start + head[3]!);
  }

  /** All the strings of the last reply, joined. */
  readText(): string {
    const { nodeBytes, head } = this.views();
    if (nodeBytes === undefined) return decoder.decode(this.readBytes());
    const start = head[2]! >>> 0;
    return nodeBytes.utf8Slice(start, start + head[3]!);
  }
}

/** Reads the numbers and strings of the last reply, in order. It is good until the next call. */
export class ReplyReader {
  readonly #numbers: Uint32Array;
  #next: number;
  readonly #end: number;
  readonly #text: string;
  #nextText: number;

  /** `skipped` is the length of an href that comes before the strings. */
  constructor(exchange: Exchange, skipped = 0) {
    const { numbers, head } = exchange.views();
    this.#numbers = numbers;
    this.#next = head[0]! >>> 2;
    this.#end = this.#next + head[1]!;
    this.#text = exchange.readText();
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
