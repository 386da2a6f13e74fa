// application/x-www-form-urlencoded, and the list that a `URL` shares with its `searchParams`.

import { type Exchange, ReplyReader } from "./exchange.js";
import { withInstance } from "./instance.js";
import { HARMLESS_LENGTH, copyOf } from "./retention.js";

export type Pair = [name: string, value: string];

export function parseForm(form: string, limit?: number): Pair[] {
  if (form === "") return [];
  return withInstance((exchange) => {
    exchange.wasm.parseForm(exchange.write(form, limit));
    const pairs: Pair[] = [];
    for (const reply = new ReplyReader(exchange); !reply.isFinished; ) pairs.push([reply.text(), reply.text()]);
    // They are all slices of one string, so any that outlived a long one would keep it alive.
    return form.length <= HARMLESS_LENGTH ? pairs : pairs.map((pair) => [copyOf(pair[0]), copyOf(pair[1])]);
  });
}

/** The form serializer's output for each ASCII character, or `null` if it leaves the character as it is. */
let escapes: (string | null)[] | undefined;

/** Copies the table from the module. Calling the module for each name and value would cost more than encoding them here. */
function readEscapes(exchange: Exchange): (string | null)[] {
  exchange.wasm.formEscapes();
  const reply = new ReplyReader(exchange);
  return Array.from({ length: 0x80 }, (_, code) => {
    const escape = reply.text();
    return escape === String.fromCharCode(code) ? null : escape;
  });
}

function encode(text: string): string {
  const table = (escapes ??= withInstance(readEscapes));
  let encoded = "";
  let copied = 0;
  for (let index = 0; index < text.length; ) {
    const start = index;
    const code = text.charCodeAt(index++);
    let escape;
    if (code < 0x80) {
      escape = table[code];
      if (escape === null) continue;
    } else {
      while (index < text.length && text.charCodeAt(index) >= 0x80) index++;
      escape = encodeURIComponent(text.slice(start, index));
    }
    encoded += text.slice(copied, start) + escape;
    copied = index;
  }
  return copied === 0 ? text : encoded + text.slice(copied);
}

/** Names and values, serialized only on demand, so that a run of edits is linear. */
export class FormList {
  /** Whether the list has edits that the URL which shares it has not yet written to its query. */
  hasPendingEdits = false;
  readonly #pairs: Pair[];
  readonly #beforeEdits: (() => void) | undefined;
  /** The serialization of the first `#serializedCount` pairs. */
  #serialized = "";
  #serializedCount = 0;

  /** A URL that shares the list gives `beforeEdits`, which is called when its query is about to go out of date. */
  constructor(pairs: Pair[], beforeEdits?: () => void) {
    this.#pairs = pairs;
    this.#beforeEdits = beforeEdits;
  }

  /** It is always the same array. */
  get pairs(): readonly Pair[] {
    return this.#pairs;
  }

  append(pair: Pair): void {
    this.#startEdit();
    this.#pairs.push(pair);
  }

  /** Replaces the pairs after an edit, which the URL has yet to write to its query. */
  update(pairs: Pair[]): void {
    this.#startEdit();
    this.#replace(pairs);
  }

  /** Replaces the pairs after the URL's query has changed, so the URL has nothing to write back. */
  reset(pairs: Pair[]): void {
    this.#replace(pairs);
    this.hasPendingEdits = false;
  }

  #startEdit(): void {
    if (!this.hasPendingEdits) this.#beforeEdits?.();
    this.hasPendingEdits = true;
  }

  #replace(pairs: Pair[]): void {
    for (let index = 0; index < pairs.length; index++) this.#pairs[index] = pairs[index]!;
    if (this.#pairs.length > pairs.length) this.#pairs.length = pairs.length;
    this.#serialized = "";
    this.#serializedCount = 0;
  }

  serialize(): string {
    const { pairs } = this;
    for (; this.#serializedCount < pairs.length; this.#serializedCount++) {
      const [name, value] = pairs[this.#serializedCount]!;
      this.#serialized += `${this.#serializedCount === 0 ? "" : "&"}${encode(name)}=${encode(value)}`;
    }
    return this.#serialized;
  }
}
