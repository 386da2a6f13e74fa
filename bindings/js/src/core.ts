// The module's operations on URLs. Every argument here is a primitive string already.

import { Outcome, type Override, type Setter } from "../generated/whurl.js";
import { ReplyReader, TOO_LONG, TOO_LONG_MESSAGE, readText, tryWrite, wasm, write } from "./exchange.js";
import { Failure } from "./failure.js";
import { type Parsed, readParsed } from "./parsed.js";

// Looking these up on each parse is measurable.
const { parse: parseInput } = wasm;
const { Failure: FAILURE, HrefInInput, HrefAddsSlash } = Outcome;

// The module keeps one parsed URL, its subject. Knowing which saves a second parse when many links
// share a base, and when one URL takes several setters.
let subject: string | null = null;
let isSubjectHref = false;

function load(text: string, isHref: boolean): boolean {
  if (text === subject && isHref === isSubjectHref) return true;
  const length = isHref ? write(text) : tryWrite(text);
  if (length === TOO_LONG) return false;
  const isLoaded = wasm.load(length, +isHref) !== 0;
  subject = isLoaded ? text : null;
  isSubjectHref = isHref;
  return isLoaded;
}

/** Makes an existing URL the subject. Only the href of a record that was edited by hand can be bad. */
export function loadHref(href: string): void {
  if (!load(href, true)) throw new TypeError("the URL record does not serialize to a URL");
}

/** Parses a base and makes it the subject. */
export function loadBase(base: string): Failure | null {
  if (load(base, false)) return null;
  const failure = parse(base, false) as Failure;
  failure.isInBase = true;
  return failure;
}

export function tooLong(): Failure {
  return new Failure("too-long", TOO_LONG_MESSAGE, 0);
}

/** Parses `input`, against the subject if `hasBase`. */
export function parse(input: string, hasBase: boolean): Parsed | Failure {
  const length = tryWrite(input);
  if (length === TOO_LONG) return tooLong();
  const outcome: Outcome = parseInput(length, +hasBase);
  if (outcome === FAILURE) return readFailure(new ReplyReader());
  return readParsed(outcome === HrefInInput ? input : outcome === HrefAddsSlash ? `${input}/` : readText());
}

export function canParse(input: string, base: string | undefined): boolean {
  if (base !== undefined && !load(base, false)) return false;
  const length = tryWrite(input);
  return length !== TOO_LONG && wasm.canParse(length, +(base !== undefined)) !== 0;
}

export function readFailure(reply: ReplyReader): Failure {
  return new Failure(reply.text(), reply.text(), reply.number());
}

/** The URL `href` after a DOM setter. */
export function set(href: string, setter: Setter, value: string): Parsed {
  loadHref(href);
  wasm.set(write(value), setter);
  return readSubject();
}

/** The URL `href` after a parse with a state override, which can change it and still fail. */
export function parseWithOverride(href: string, override: Override, input: string): { url: Parsed; isOk: boolean } {
  loadHref(href);
  return { isOk: wasm.parseWithOverride(write(input), override) !== 0, url: readSubject() };
}

function readSubject(): Parsed {
  const url = readParsed(readText());
  subject = url.href;
  return url;
}

export function origin(href: string): string {
  loadHref(href);
  wasm.origin();
  return readText();
}
