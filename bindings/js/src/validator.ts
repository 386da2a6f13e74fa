// Reports every validation error, and not only one that stops the parser.

import { Outcome } from "../generated/whurl.js";
import * as core from "./core.js";
import { toLegacyLabel } from "./encoding.js";
import { type Exchange, ReplyReader, TOO_LONG } from "./exchange.js";
import { Failure } from "./failure.js";
import { withInstance } from "./instance.js";
import { MAX_BYTES } from "./limits.js";
import { type Parsed, readParsed } from "./parsed.js";
import { type ParseOptions, finishRecord } from "./parser.js";
import { type URLRecord, withBaseLoaded } from "./record.js";
import { type URLLike, toDOMString, toOptionalDOMString } from "./webidl.js";

/** One flaw. `input.slice(start, end)` is the text at fault; it is empty where something is missing. */
export interface ValidationError {
  /** The standard's name for it, such as `"invalid-URL-unit"`. */
  kind: string;
  /** One line that tells a person what to fix. The wording may change. */
  message: string;
  start: number;
  end: number;
}

/** One visit of the parser to a state. `input.slice(start, end)` is the text that it consumed. */
export interface TraceStep {
  /** The standard's name for the state, such as `"path start"`. */
  state: string;
  start: number;
  end: number;
}

/** What {@link validate} found. */
export interface Validation {
  /** The serialized URL, or `null` if parsing failed. The last of `errors` is then the reason. */
  href: string | null;
  /** The errors, in the order in which the standard raises them: at most 1,000, and then the reason for a failure. */
  errors: ValidationError[];
  /** Whether there were more than a thousand errors, so that some are left out. */
  isTruncated: boolean;
  /** The states that the parser went through, in order. */
  trace: TraceStep[];
}

type Report = Omit<Validation, "href"> & { result: Parsed | Failure };

/**
 * Replaces each lone surrogate with the noncharacter U+FFFF, which raises the same validation errors.
 * Encoding as UTF-8 would make it U+FFFD, which is a URL code point and so would hide them.
 * Text that is plainly over the limit is not copied.
 */
function withNoncharacters(input: string): string {
  return input.length > MAX_BYTES || input.isWellFormed() ? input : input.replace(/\p{Surrogate}/gu, "\uFFFF");
}

/** Validates `input`, and reads the reply in the order in which `reply.rs` writes it. */
function report(exchange: Exchange, input: string, hasBase: boolean): Report {
  const wellFormed = withNoncharacters(input);
  if (wellFormed !== input) {
    return { ...report(exchange, wellFormed, hasBase), result: core.parseWithInstance(exchange, input, hasBase) };
  }
  const length = exchange.tryWrite(input);
  if (length === TOO_LONG) return withLimitError({ result: core.tooLong(), isTruncated: false, errors: [], trace: [] });
  const outcome: Outcome = exchange.wasm.validate(length, +hasBase);
  const url = outcome === Outcome.Failure ? null : readParsed(exchange, exchange.readText());
  const reply = new ReplyReader(exchange, url?.href.length);
  const list = <T>(read: () => T): T[] => Array.from({ length: reply.number() }, read);
  return withLimitError({
    result: url ?? core.readFailure(reply),
    isTruncated: reply.number() !== 0,
    errors: list(() => ({ kind: reply.text(), message: reply.text(), start: reply.number(), end: reply.number() })),
    trace: list(() => ({ state: reply.text(), start: reply.number(), end: reply.number() })),
  });
}

/** A limit is none of the standard's validation errors, but callers look for the reason of a failure in the last error. */
function withLimitError(found: Report): Report {
  const { result, errors } = found;
  if (result instanceof Failure && result.kind === "too-long" && errors.at(-1)?.kind !== result.kind) {
    errors.push({ kind: result.kind, message: result.message, start: result.offset, end: result.offset });
  }
  return found;
}

/**
 * Parses as `new URL` does, and reports every validation error and every state on the way.
 *
 * @example
 * validate("https://example.com/a b").errors; // [{ kind: "invalid-URL-unit", start: 21, end: 22, … }]
 * @throws An `InvalidURLError` if `base` does not parse.
 * @see https://url.spec.whatwg.org/#validation-error
 */
export function validate(input: URLLike, base?: URLLike): Validation {
  const text = toDOMString(input);
  const baseText = toOptionalDOMString(base);
  const found = withInstance((exchange) =>
    baseText === undefined ? report(exchange, text, false) : (core.loadBase(exchange, baseText) ?? report(exchange, text, true)),
  );
  if (found instanceof Failure) throw found.toError();
  const { result, errors, isTruncated, trace } = found;
  return { href: result instanceof Failure ? null : result.href, errors, isTruncated, trace };
}

/** Like `parseURL`, with the name of each validation error. `validate` in `whurl/validation` tells more. */
export function parseURLWithValidationErrors(
  input: URLLike,
  { baseURL, encoding }: ParseOptions = {},
): { url: URLRecord | null; validationErrors: string[] } {
  const text = toDOMString(input);
  const label = toLegacyLabel(encoding);
  const { result, errors } = withBaseLoaded(baseURL, (exchange, hasBase) => report(exchange, text, hasBase));
  const url = result instanceof Failure ? null : finishRecord(result, text, baseURL, label);
  return { url, validationErrors: errors.map((error) => error.kind) };
}

/**
 * Whether `input` is written as the standard asks authors to write URLs. A relative one needs a base.
 * @see https://url.spec.whatwg.org/#valid-url-string
 */
export function isValidURLString(input: URLLike, { baseURL }: Pick<ParseOptions, "baseURL"> = {}): boolean {
  const text = toDOMString(input);
  return withBaseLoaded(baseURL, (exchange, hasBase) => {
    const length = exchange.tryWrite(withNoncharacters(text));
    return length !== TOO_LONG && exchange.wasm.isValidUrlString(length, +hasBase) !== 0;
  });
}
