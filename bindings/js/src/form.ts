// application/x-www-form-urlencoded, and the list that a `URL` shares with its `searchParams`.

import { type Exchange, ReplyReader } from "./exchange.js";
import { withInstance } from "./instance.js";
import { checkLength } from "./limits.js";
import { HARMLESS_LENGTH, copyOf } from "./retention.js";

/** A name and a value. They are its only own properties, so a deep comparison sees nothing else. */
export class Pair {
  declare readonly name: string;
  declare readonly value: string;
  #serialized: string | null = null;

  constructor(name: string, value: string) {
    this.name = name;
    this.value = value;
  }

  /** A URL serializes its whole list after each edit but an append, so a pair keeps the result. */
  static serialize(pair: Pair): string {
    return (pair.#serialized ??= serializePair(pair.name, pair.value));
  }
}

function serializePair(name: string, value: string): string {
  return `${encode(name)}=${encode(value)}`;
}

export function parseForm(form: string): Pair[] {
  if (form === "") return [];
  return withInstance((exchange) => {
    exchange.wasm.parseForm(exchange.write(form));
    const pairs: Pair[] = [];
    for (const reply = new ReplyReader(exchange); !reply.isFinished; ) pairs.push(new Pair(reply.text(), reply.text()));
    // They are all slices of one string, so any that outlived a long one would keep it alive.
    return form.length <= HARMLESS_LENGTH ? pairs : pairs.map(({ name, value }) => new Pair(copyOf(name), copyOf(value)));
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
  checkLength(text.length);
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
      escape = encodeURIComponent(text.slice(start, index).toWellFormed());
    }
    encoded += text.slice(copied, start) + escape;
    copied = index;
  }
  return copied === 0 ? text : encoded + text.slice(copied);
}

/** Engines join strings without copying them, so this takes the same time for a form of any length. */
function joined(form: string, serializedPair: string): string {
  return form === "" ? serializedPair : form + `&${serializedPair}`;
}

function serializeForm(pairs: readonly Pair[]): string {
  let form = "";
  for (const pair of pairs) form = joined(form, Pair.serialize(pair));
  return form;
}

/**
 * Names and values. A URL that shares them gets their serialization before each edit, and can refuse it by throwing.
 * @see https://url.spec.whatwg.org/#concept-urlsearchparams-update
 */
export class FormList {
  readonly #pairs: Pair[];
  readonly #writeQuery: ((form: string) => void) | null;
  #serialized: string | null = null;

  constructor(pairs: Pair[], writeQuery: ((form: string) => void) | null = null) {
    this.#pairs = pairs;
    this.#writeQuery = writeQuery;
  }

  /** It is always the same array. */
  get pairs(): readonly Pair[] {
    return this.#pairs;
  }

  /** Adds a pair, with U+FFFD for lone surrogates. */
  append(name: string, value: string): void {
    let isAscii = false;
    if (this.#writeQuery !== null || this.#serialized !== null) {
      const serializedPair = serializePair(name, value);
      const form = joined(this.serialize(), serializedPair);
      this.#writeQuery?.(form);
      this.#serialized = form;
      // Any other text would have grown. Knowing this saves two calls that take a tenth of an append's time.
      isAscii = serializedPair.length === name.length + "=".length + value.length;
    }
    this.#pairs.push(isAscii ? new Pair(name, value) : new Pair(name.toWellFormed(), value.toWellFormed()));
  }

  /** Replaces the pairs after an edit. */
  update(pairs: Pair[]): void {
    let form = null;
    this.#writeQuery?.((form = serializeForm(pairs)));
    this.reset(pairs);
    this.#serialized = form;
  }

  /** Replaces the pairs after the URL's query has changed, so there is nothing to write back. */
  reset(pairs: Pair[]): void {
    for (let index = 0; index < pairs.length; index++) this.#pairs[index] = pairs[index]!;
    if (this.#pairs.length > pairs.length) this.#pairs.length = pairs.length;
    this.#serialized = null;
  }

  serialize(): string {
    return (this.#serialized ??= serializeForm(this.#pairs));
  }
}
