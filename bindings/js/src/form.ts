// application/x-www-form-urlencoded, and the list that a `URL` shares with its `searchParams`.

import { checkLength, checkUtf8Length } from "./limits.js";
import { type Escapes, escapesFor, percentDecode, percentEncode } from "./percent.js";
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

/** @see https://url.spec.whatwg.org/#concept-urlencoded-string-parser */
export function parseForm(text: string, start = 0): Pair[] {
  checkUtf8Length(text);
  const form = text.toWellFormed();
  // The pairs are slices of `form`, so any that outlived a long one would keep it alive.
  const isLong = form.length > HARMLESS_LENGTH;
  const pairs: Pair[] = [];
  // Each search is repeated only once its last find is passed, which keeps the time linear.
  let equals = -1;
  let percent = -1;
  let plus = -1;
  for (let end; start < form.length; start = end + 1) {
    end = indexOrEnd(form, "&", start);
    if (end === start) continue;
    if (equals < start) equals = indexOrEnd(form, "=", start);
    if (percent < start) percent = indexOrEnd(form, "%", start);
    if (plus < start) plus = indexOrEnd(form, "+", start);
    let name = form.slice(start, Math.min(equals, end));
    let value = equals < end ? form.slice(equals + 1, end) : "";
    if (plus < end) [name, value] = [name.replaceAll("+", " "), value.replaceAll("+", " ")];
    if (percent < end) [name, value] = [percentDecode(name), percentDecode(value)];
    pairs.push(isLong ? new Pair(copyOf(name), copyOf(value)) : new Pair(name, value));
  }
  return pairs;
}

function indexOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index === -1 ? text.length : index;
}

const NEEDS_ESCAPE = /[^\w*.-]/;
let escapes: Escapes | undefined;

/** @see https://url.spec.whatwg.org/#application-x-www-form-urlencoded-percent-encode-set */
function encode(text: string): string {
  checkLength(text.length);
  if (!NEEDS_ESCAPE.test(text)) return text;
  return percentEncode(text, (escapes ??= escapesFor("!\"#$%&'()+,/:;<=>?@[\\]^`{|}~", "+")));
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
