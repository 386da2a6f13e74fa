// Calls the WebAssembly module's operations on URLs. Callers have already converted every argument to
// a primitive string, so no user code can run, and call back in, during an operation.
//
// The module keeps one parsed URL, called its subject, to use as a base or to edit.

import parser from "#wasm/parser";
import type { Setter } from "../generated/facts.js";
import { Outcome, type Override } from "../generated/parser.js";
import { diagnosesOf } from "./diagnosis.js";
import { type Exchange, TOO_LONG } from "./exchange.js";
import { Failure } from "./failure.js";
import { releaseInstance, start, takeInstance, withInstance } from "./instance.js";
import { type Parsed, readParsed } from "./parsed.js";
import { resolvePlainLink, startOfHost, startsAsPlainLink } from "./plain-link.js";
import { HARMLESS_LENGTH } from "./retention.js";

/** Makes `text` the subject, unless it is already, and says whether it is a URL. */
function load(exchange: Exchange, text: string, isHref: boolean): boolean {
  if (text === exchange.subject && isHref === exchange.isSubjectHref) return true;
  const length = isHref ? exchange.write(text) : exchange.tryWrite(text);
  if (length === TOO_LONG) return false;
  const isLoaded = (isHref ? exchange.wasm.loadHref(length) : exchange.wasm.load(length)) !== 0;
  exchange.rememberSubject(isLoaded ? text : null, isHref);
  return isLoaded;
}

/** Makes an existing URL the subject. This throws only for a URL record that the caller has edited wrongly. */
export function loadHref(exchange: Exchange, href: string): void {
  if (!load(exchange, href, true)) throw new TypeError("the URL record does not serialize to a URL");
}

/** Parses a base and makes it the subject, and says whether it is a URL. */
export function loadBase(exchange: Exchange, base: string): boolean {
  return load(exchange, base, false);
}

/** Parses `input`, against the subject if `hasBase`. */
export function parseWithInstance(exchange: Exchange, input: string, hasBase: boolean): Parsed | null {
  const length = exchange.tryWrite(input);
  if (length === TOO_LONG) return null;
  const outcome: Outcome = exchange.wasm.parse(length, +hasBase);
  if (outcome === Outcome.Failure) return null;
  const sliceSource = outcome === Outcome.HrefInReply ? exchange.readHref() : input;
  return readParsed(exchange, outcome === Outcome.HrefAddsSlash ? `${sliceSource}/` : sliceSource, sliceSource);
}

/** The last base that was parsed is kept, because all the links of a page are resolved against the same one. */
let lastBaseText = "";
let lastBase: Parsed | null = null;

/**
 * Parses a short base that starts with `http://` or `https://`, for `resolvePlainLink`. It gives `null` for any other base, such
 * as a `file:` URL, so that only the module parses that.
 */
function parseShortBase(text: string): Parsed | null {
  if (text.length > HARMLESS_LENGTH) return null;
  if (text !== lastBaseText) {
    if (startOfHost(text) === -1) return null;
    const parsed = parseInModule(text, undefined);
    lastBase = parsed instanceof Failure ? null : parsed;
  }
  // The text may be equal and yet another string in memory. Keeping the newest lets the engine compare pointers next time.
  lastBaseText = text;
  return lastBase;
}

/** Parses `input`, against `base` if there is one. */
export function parse(input: string, base?: string): Parsed | Failure {
  if (base === undefined) return parseInModule(input, base);
  const parsedBase = parseShortBase(base);
  if (parsedBase === null) return parseInModule(input, base);
  // After `http://` or `https://`, the base makes no difference.
  return resolvePlainLink(input, parsedBase) ?? parseInModule(input, startOfHost(input) === -1 ? base : undefined);
}

/** Parses in WebAssembly. This takes and releases the instance itself, because the closure for `withInstance` slows a parse. */
function parseInModule(input: string, base: string | undefined): Parsed | Failure {
  const exchange = takeInstance(parser);
  const result = base === undefined || loadBase(exchange, base) ? parseWithInstance(exchange, input, base !== undefined) : null;
  if (result === null) exchange.views(); // This updates `isLarge`, since a failure has no reply to read.
  releaseInstance(parser, exchange);
  return result ?? failureOf(input, base);
}

/** Makes the `Failure` for input that did not parse. Finding the cause takes a second parse, so that waits until `toError`. */
export function failureOf(input: string, base: string | undefined): Failure {
  return new Failure(() => withInstance(parser, (exchange) => {
    const isInBase = base !== undefined && !loadBase(exchange, base);
    const hasBase = base !== undefined && !isInBase;
    const [diagnosis] = diagnosesOf(exchange, isInBase ? base : input, (length) => exchange.wasm.diagnoseFailure(length, +hasBase));
    return { diagnosis: diagnosis!, isInBase };
  }));
}

export function canParse(input: string, base: string | undefined): boolean {
  start(parser);
  return (base === undefined && startsAsPlainLink(input)) || withInstance(parser, (exchange) => {
    if (base !== undefined && !load(exchange, base, false)) return false;
    const length = exchange.tryWrite(input);
    return length !== TOO_LONG && exchange.wasm.canParse(length, +(base !== undefined)) !== 0;
  });
}

/** Runs a DOM setter on the URL `href`, and gives the result. */
export function set(href: string, setter: Setter, value: string): Parsed {
  return withInstance(parser, (exchange) => {
    loadHref(exchange, href);
    exchange.wasm.set(exchange.write(value), setter);
    return readSubject(exchange);
  });
}

/** Runs the parser on the URL `href` with a state override. The URL can change even if `isOk` is false. */
export function parseWithOverride(href: string, override: Override, input: string): { url: Parsed; isOk: boolean } {
  return withInstance(parser, (exchange) => {
    loadHref(exchange, href);
    return { isOk: exchange.wasm.parseWithOverride(exchange.write(input), override) !== 0, url: readSubject(exchange) };
  });
}

function readSubject(exchange: Exchange): Parsed {
  const url = readParsed(exchange, exchange.readHref());
  exchange.rememberSubject(url.href, true);
  return url;
}

export function origin(href: string): string {
  return withInstance(parser, (exchange) => {
    loadHref(exchange, href);
    exchange.wasm.origin();
    return exchange.readText();
  });
}
