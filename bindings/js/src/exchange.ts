// Writes input into the WebAssembly module's memory, and reads its replies from there. `exchange.rs`
// and `reply.rs` are the other side.

import { HeadField, type InitOutput as Parser } from "../generated/parser.js";
import type { InitOutput as Rules } from "../generated/rules.js";
import type { InitOutput as Site } from "../generated/site.js";
import type { InitOutput as Tools } from "../generated/tools.js";
import { MAX_BYTES, TOO_LONG_MESSAGE } from "./limits.js";
import { Buffer } from "./node-buffer.js";
import { decodeUtf8, encodeInto } from "./utf8.js";

export type Operations = Parser & Tools & Site & Rules;

/** `tryWrite` returns this in place of a length if the text is over the limit. */
export const TOO_LONG = -1;

/**
 * An instance is dropped when its memory exceeds the allowance for live objects (see `handle.ts`) by this many bytes. Making a
 * new instance takes little time beside the work that fills so much memory.
 */
const LARGE_MEMORY = 8 << 20;
const INPUT_CAPACITY = 24 << 10;
/** A string of this length always fits the input buffer, since a UTF-16 code unit is at most three bytes of UTF-8. */
const LONGEST_SHORT_INPUT = INPUT_CAPACITY / 3;

/** The text of a longer URL is not remembered, since that would keep a large string alive. It is parsed again when needed. */
const LONGEST_REMEMBERED_SUBJECT = 64 << 10;

function viewMemory({ buffer }: WebAssembly.Memory, inputAddress: number, replyAddress: number) {
  return {
    bytes: new Uint8Array(buffer),
    numbers: new Uint32Array(buffer),
    input: new Uint8Array(buffer, inputAddress, INPUT_CAPACITY),
    // Engines read an Int32Array faster. Only the head's addresses can look negative, and `>>>` corrects them.
    head: new Int32Array(buffer, replyAddress, HeadField.Count),
    nodeInput: Buffer?.from(buffer, inputAddress, INPUT_CAPACITY),
    nodeBytes: Buffer?.from(buffer),
  };
}

type Views = ReturnType<typeof viewMemory>;

let instanceCount = 0;

/** One instance of the WebAssembly module, with views of its memory and a note of the URL that it holds. */
export class Exchange {
  readonly id = ++instanceCount;
  /** The type lists the operations of all modules, but an instance has only those of its own. */
  readonly wasm: Operations;
  /**
   * The text of the one parsed URL that the module keeps. Comparing with it saves a second parse when
   * many links share a base, and when one URL takes several setters.
   */
  subject: string | null = null;
  /** Whether `subject` was restored as an href, rather than parsed. The two differ for a few `file:` URLs. */
  isSubjectHref = false;
  /** Whether the instance should be dropped for its size, as of the last call of `views`. */
  isLarge = false;

  /** The bytes of memory that live policies and rewrites need. */
  #allowance = 0;
  readonly #viewMemory: () => Views;
  #views: Views;

  constructor(wasm: Operations) {
    const inputAddress = wasm.inputAddress(INPUT_CAPACITY);
    const replyAddress = wasm.replyAddress();
    this.wasm = wasm;
    this.#viewMemory = () => viewMemory(wasm.memory, inputAddress, replyAddress);
    this.#views = this.#viewMemory();
  }

  /** Notes which URL the module now holds. */
  rememberSubject(text: string | null, isHref: boolean): void {
    this.subject = text !== null && text.length <= LONGEST_REMEMBERED_SUBJECT ? text : null;
    this.isSubjectHref = isHref;
  }

  /** Gives valid views of the memory. Any call into the module can grow the memory, which empties the old views. */
  views(): Views {
    return this.#views.head.length === 0 ? this.#renewViews() : this.#views;
  }

  #renewViews(): Views {
    this.#views = this.#viewMemory();
    this.allow(0);
    return this.#views;
  }

  get memorySize(): number {
    return this.views().bytes.length;
  }

  /** Raises the allowance by a number of bytes, or lowers it by a negative number. */
  allow(bytes: number): void {
    this.#allowance += bytes;
    this.isLarge = this.memorySize > LARGE_MEMORY + this.#allowance;
  }

  /** Writes the next operation's input, with U+FFFD for lone surrogates. Gives its length in bytes, or `TOO_LONG`. */
  tryWrite(text: string): number {
    if (text.length > LONGEST_SHORT_INPUT) return this.#tryWriteLong(text);
    const { nodeInput, input } = this.views();
    return nodeInput === undefined ? encodeInto(text, input) : nodeInput.utf8Write(text, 0, INPUT_CAPACITY);
  }

  #tryWriteLong(data: string | Uint8Array): number {
    if (data.length > MAX_BYTES) return TOO_LONG;
    const length = typeof data === "string" ? this.#measure(data) : data.length;
    if (length > MAX_BYTES) return TOO_LONG;
    const address = this.wasm.reserveLongInput(length) >>> 0;
    const target = this.views().bytes.subarray(address, address + length);
    if (typeof data === "string") encodeInto(data, target);
    else target.set(data);
    return length;
  }

  /** Counts the UTF-8 of `text`, until it is over the limit. Passing it through the input buffer allocates nothing. */
  #measure(text: string): number {
    let length = 0;
    for (let start = 0; start < text.length && length <= MAX_BYTES; ) {
      let end = start + LONGEST_SHORT_INPUT;
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end--; // This keeps a surrogate pair together.
      length += this.tryWrite(text.slice(start, end));
      start = end;
    }
    return length;
  }

  /** Like `tryWrite`, but throws a `RangeError` if the data is over the limit. */
  write(data: string | Uint8Array): number {
    const length = typeof data === "string" ? this.tryWrite(data) : this.#tryWriteLong(data);
    if (length === TOO_LONG) throw new RangeError(TOO_LONG_MESSAGE);
    return length;
  }

  /** The bytes of the last reply, as a view into the module's memory. */
  readBytes(): Uint8Array<ArrayBuffer> {
    const { bytes, head } = this.views();
    const start = head[HeadField.BytesAddress]! >>> 0;
    return bytes.subarray(start, start + head[HeadField.BytesLength]!);
  }

  /** Like `readText`, for a reply that is only an href. That is ASCII, so it needs no decoding. */
  readHref(): string {
    const { nodeBytes, head } = this.views();
    if (nodeBytes === undefined) return this.readText();
    const start = head[HeadField.BytesAddress]! >>> 0;
    return nodeBytes.latin1Slice(start, start + head[HeadField.BytesLength]!);
  }

  /** All the strings of the last reply, joined. */
  readText(): string {
    const { nodeBytes, head } = this.views();
    if (nodeBytes === undefined) return decodeUtf8(this.readBytes());
    const start = head[HeadField.BytesAddress]! >>> 0;
    return nodeBytes.utf8Slice(start, start + head[HeadField.BytesLength]!);
  }
}

/** Reads the numbers and strings of the last reply, in order. The next call into the module invalidates it. */
export class ReplyReader {
  readonly #numbers: Uint32Array;
  #next: number;
  readonly #end: number;
  readonly #text: string;
  #nextText: number;

  /** If the reply's text starts with an href, `hrefLength` says how much to skip to reach the first string. */
  constructor(exchange: Exchange, hrefLength = 0) {
    const { numbers, head } = exchange.views();
    this.#numbers = numbers;
    this.#next = head[HeadField.NumbersAddress]! >>> 2;
    this.#end = this.#next + head[HeadField.NumbersLength]!;
    this.#text = exchange.readText();
    this.#nextText = hrefLength;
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
