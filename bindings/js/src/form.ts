// application/x-www-form-urlencoded, and the list that a `URL` shares with its `searchParams`.

import { EncodeSet } from "../generated/facts.js";
import { MAX_BYTES, checkLength, roughUtf8Length } from "./limits.js";
import { type Escapes, MOST_GROWTH, encodedLength, escapesFor, percentEncode } from "./percent.js";
import { percentDecode } from "./percent-decode.js";
import { convertInPieces } from "./pieces.js";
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

  /** The result is cached, because each edit other than an append serializes all of a URL's pairs again. */
  static serialize(pair: Pair): string {
    return (pair.#serialized ??= serializePair(pair.name, pair.value));
  }
}

function serializePair(name: string, value: string): string {
  return `${encode(name)}=${encode(value)}`;
}

/** @see https://url.spec.whatwg.org/#concept-urlencoded-string-parser */
export function parseForm(text: string, start = 0): Pair[] {
  checkLength(roughUtf8Length(text));
  const form = text.toWellFormed();
  // The pairs are slices of `form`, so any that outlived a long one would keep it alive.
  const isLong = form.length > HARMLESS_LENGTH;
  const pairs: Pair[] = [];
  // These are the indices of the next `=`, `%` and `+`. Each is searched for again only once it has been passed, which keeps the
  // time linear.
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
    if (plus < end) [name, value] = [withSpaces(name), withSpaces(value)];
    if (percent < end) [name, value] = [percentDecode(name), percentDecode(value)];
    pairs.push(isLong ? new Pair(copyOf(name), copyOf(value)) : new Pair(name, value));
  }
  return pairs;
}

function withSpaces(text: string): string {
  return text.length <= HARMLESS_LENGTH ? text.replaceAll("+", " ") : convertInPieces(text, withSpaces);
}

function indexOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index === -1 ? text.length : index;
}

const NEEDS_ESCAPE = /[^\w*.-]/;
let escapes: Escapes | undefined;

/** @see https://url.spec.whatwg.org/#application-x-www-form-urlencoded-percent-encode-set */
function formEscapes(): Escapes {
  return (escapes ??= escapesFor(EncodeSet.Form, "+"));
}

function encode(text: string): string {
  return NEEDS_ESCAPE.test(text) ? percentEncode(text, formEscapes()) : text;
}

function lengthOnceEncoded(text: string): number {
  return text.length <= MAX_BYTES && NEEDS_ESCAPE.test(text) ? encodedLength(text, formEscapes()) : text.length;
}

/** Throws if the serialized pairs and `otherLength` more characters would be over the limit. It encodes nothing. */
function checkFits(pairs: readonly Pair[], otherLength: number): void {
  let units = 0;
  for (const { name, value } of pairs) units += name.length + value.length + 1;
  if (otherLength + MOST_GROWTH * units <= MAX_BYTES) return;
  let length = otherLength - "&".length;
  for (const { name, value } of pairs) checkLength((length += lengthOnceEncoded(name) + lengthOnceEncoded(value) + "=&".length));
}

/** Appends a pair to a serialized form. Engines join strings without copying them, so the form's length does not matter. */
function joined(form: string, serializedPair: string): string {
  return form === "" ? serializedPair : form + `&${serializedPair}`;
}

/** The URL that a list is the query of. */
export interface FormOwner {
  /** The length of the URL with an empty query. */
  lengthAroundQuery(): number;
  writeQuery(form: string): void;
}

/**
 * Names and values. An edit that would take their URL over the limit throws, and changes nothing.
 * @see https://url.spec.whatwg.org/#concept-urlsearchparams-update
 */
export class FormList {
  readonly #pairs: Pair[];
  readonly #owner: FormOwner | null;
  #serialized: string | null = null;

  constructor(pairs: Pair[], owner: FormOwner | null = null) {
    this.#pairs = pairs;
    this.#owner = owner;
  }

  /** Edits change this array in place, and never replace it. */
  get pairs(): readonly Pair[] {
    return this.#pairs;
  }

  /** Throws if a pair cannot fit beside `formLength` characters of other pairs. */
  checkPair(name: string, value: string, formLength = 0): void {
    const otherLength = formLength + (this.#owner?.lengthAroundQuery() ?? 0);
    // `checkFits` starts with the same test. Making it here too saves an ordinary append from allocating the arguments.
    if (otherLength + MOST_GROWTH * (name.length + value.length + 1) > MAX_BYTES) checkFits([new Pair(name, value)], otherLength);
  }

  /** Adds a pair, with U+FFFD for lone surrogates. */
  append(name: string, value: string): void {
    let isAscii = false;
    const before = this.#owner === null ? this.#serialized : this.serialize();
    this.checkPair(name, value, before ? before.length + "&".length : 0);
    if (before !== null) {
      const serializedPair = serializePair(name, value);
      const form = joined(before, serializedPair);
      this.#owner?.writeQuery(form);
      this.#serialized = form;
      // If encoding made the pair no longer, it is ASCII, and can skip `toWellFormed`. That saves a tenth of an append's time.
      isAscii = serializedPair.length === name.length + "=".length + value.length;
    }
    this.#pairs.push(isAscii ? new Pair(name, value) : new Pair(name.toWellFormed(), value.toWellFormed()));
  }

  /** Replaces the pairs after an edit. */
  update(pairs: Pair[]): void {
    let form = null;
    this.#owner?.writeQuery((form = this.#serializePairs(pairs)));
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
    return (this.#serialized ??= this.#serializePairs(this.#pairs));
  }

  #serializePairs(pairs: readonly Pair[]): string {
    checkFits(pairs, this.#owner?.lengthAroundQuery() ?? 0);
    let form = "";
    for (const pair of pairs) form = joined(form, Pair.serialize(pair));
    return form;
  }
}
