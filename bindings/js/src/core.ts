// The module's operations on URLs. Every argument here is a primitive string already.

import { Outcome, type Override, type Setter } from "../generated/whurl.js";
import { type Exchange, NO_LIMIT, ReplyReader, TOO_LONG, TOO_LONG_MESSAGE } from "./exchange.js";
import { Failure } from "./failure.js";
import { borrow, giveBack, operate } from "./instance.js";
import { type Parsed, readParsed } from "./parsed.js";

// Looking these up on each parse is measurable.
const { Failure: FAILURE, HrefAddsSlash, HrefInReply } = Outcome;

function load(exchange: Exchange, text: string, isHref: boolean, limit?: number): boolean {
  if (text === exchange.subject && isHref === exchange.isSubjectHref) return true;
  const length = isHref ? exchange.write(text, limit) : exchange.tryWrite(text);
  if (length === TOO_LONG) return false;
  const isLoaded = exchange.wasm.load(length, +isHref) !== 0;
  exchange.subject = isLoaded ? text : null;
  exchange.isSubjectHref = isHref;
  return isLoaded;
}

/** Makes an existing URL the subject. Only the href of a record that was edited by hand can be bad. */
export function loadHref(exchange: Exchange, href: string, limit?: number): void {
  if (!load(exchange, href, true, limit)) throw new TypeError("the URL record does not serialize to a URL");
}

/** Parses a base and makes it the subject. */
export function loadBase(exchange: Exchange, base: string): Failure | null {
  if (load(exchange, base, false)) return null;
  const failure = parseIn(exchange, base, false) as Failure;
  failure.isInBase = true;
  return failure;
}

export function tooLong(): Failure {
  return new Failure("too-long", TOO_LONG_MESSAGE, 0);
}

/** Parses `input`, against the subject if `hasBase`. */
export function parseIn(exchange: Exchange, input: string, hasBase: boolean): Parsed | Failure {
  const length = exchange.tryWrite(input);
  if (length === TOO_LONG) return tooLong();
  const outcome: Outcome = exchange.wasm.parse(length, +hasBase);
  if (outcome === FAILURE) return readFailure(new ReplyReader(exchange));
  const front = outcome === HrefInReply ? exchange.readText() : input;
  return readParsed(exchange, outcome === HrefAddsSlash ? `${front}/` : front, front);
}

/** Parses `input`, against `base` if there is one. The closure for `operate` would be measurable here. */
export function parse(input: string, base?: string): Parsed | Failure {
  const exchange = borrow();
  const result = (base === undefined ? null : loadBase(exchange, base)) ?? parseIn(exchange, input, base !== undefined);
  giveBack(exchange);
  return result;
}

export function canParse(input: string, base: string | undefined): boolean {
  return operate((exchange) => {
    if (base !== undefined && !load(exchange, base, false)) return false;
    const length = exchange.tryWrite(input);
    return length !== TOO_LONG && exchange.wasm.canParse(length, +(base !== undefined)) !== 0;
  });
}

export function readFailure(reply: ReplyReader): Failure {
  return new Failure(reply.text(), reply.text(), reply.number());
}

/** The URL `href` after a DOM setter. */
export function set(href: string, setter: Setter, value: string): Parsed {
  return operate((exchange) => {
    loadHref(exchange, href);
    exchange.wasm.set(exchange.write(value), setter);
    return readSubject(exchange);
  });
}

/** The URL `href` after a parse with a state override, which can change it and still fail. */
export function parseWithOverride(href: string, override: Override, input: string): { url: Parsed; isOk: boolean } {
  return operate((exchange) => {
    loadHref(exchange, href);
    return { isOk: exchange.wasm.parseWithOverride(exchange.write(input), override) !== 0, url: readSubject(exchange) };
  });
}

function readSubject(exchange: Exchange): Parsed {
  const url = readParsed(exchange, exchange.readText());
  exchange.subject = url.href;
  return url;
}

export function origin(href: string): string {
  return operate((exchange) => {
    loadHref(exchange, href, NO_LIMIT);
    exchange.wasm.origin();
    return exchange.readText();
  });
}
