// Reports every validation error, and not only one that stops the parser.

import tools from "#wasm/tools";
import { SetterNames } from "../generated/facts.js";
import { Outcome } from "../generated/parser.js";
import * as core from "./core.js";
import { type Diagnosis, type Found, diagnosesOf, readDiagnoses } from "./diagnosis.js";
import { toLegacyLabel } from "./encoding.js";
import { type Exchange, ReplyReader, TOO_LONG } from "./exchange.js";
import { withInstance } from "./instance.js";
import { MAX_BYTES, roughUtf8Length } from "./limits.js";
import { type Parsed, readParsed } from "./parsed.js";
import { type ParseOptions, finishRecord } from "./parser.js";
import { convertInPieces } from "./pieces.js";
import { type URLRecord, withBaseLoaded } from "./record.js";
import { type URLLike, toDOMString, toOptionalDOMString } from "./webidl.js";

/** One flaw or note. `input.slice(start, end)` is the text at fault; it is empty where something is missing. */
export interface ValidationError {
  /** Its name, such as `"invalid-URL-unit"`. For a flaw, that is the standard's name. */
  kind: Diagnosis["kind"];
  /** The cause, in one line with literal text between backticks. It has no password in it. The wording may change. */
  message: string;
  /** What to write instead, if the mistake is a known one. */
  hint?: string;
  /** The whole URL that was probably meant, if that is known and has no password in it. */
  suggestion?: string;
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
  /** What parses, but was probably not meant: `localhost:3000`, say, whose scheme is `localhost`. */
  notes: ValidationError[];
  /** Whether there were more than a thousand errors, so that some are left out. */
  isTruncated: boolean;
  /** The states that the parser went through, in order. */
  trace: TraceStep[];
}

/** The setters of `URL`. */
export type SetterName = "href" | "protocol" | "username" | "password" | "host" | "hostname" | "port" | "pathname" | "search" | "hash";

interface Report {
  result: Parsed | null;
  isTruncated: boolean;
  /** The name of each error. */
  kinds: string[];
  trace: TraceStep[];
}

/**
 * Replaces each lone surrogate with the noncharacter U+FFFF, which raises the same validation errors.
 * Encoding as UTF-8 would make it U+FFFD, which is a URL code point and so would hide them.
 * Text that is over the limit is not copied.
 */
function withNoncharacters(input: string): string {
  if (input.length > MAX_BYTES || input.isWellFormed() || roughUtf8Length(input) > MAX_BYTES) return input;
  return convertInPieces(input, (piece) => piece.replace(/\p{Surrogate}/gu, "\uFFFF"));
}

/** Validates `input`, and reads the reply in the order in which `reply.rs` writes it. */
function report(exchange: Exchange, input: string, hasBase: boolean): Report {
  const wellFormed = withNoncharacters(input);
  if (wellFormed !== input) {
    return { ...reportAsGiven(exchange, wellFormed, hasBase), result: reportAsGiven(exchange, input, hasBase).result };
  }
  return reportAsGiven(exchange, input, hasBase);
}

function reportAsGiven(exchange: Exchange, input: string, hasBase: boolean): Report {
  const length = exchange.tryWrite(input);
  if (length === TOO_LONG) return { result: null, isTruncated: false, kinds: ["too-long"], trace: [] };
  const outcome: Outcome = exchange.wasm.validate(length, +hasBase);
  const result = outcome === Outcome.Failure ? null : readParsed(exchange, exchange.readText());
  const reply = new ReplyReader(exchange, result?.href.length);
  const list = <T>(read: () => T): T[] => Array.from({ length: reply.number() }, read);
  return {
    result,
    isTruncated: reply.number() !== 0,
    kinds: list(() => reply.text()),
    trace: list(() => ({ state: reply.text(), start: reply.number(), end: reply.number() })),
  };
}

/** Converts the arguments of `validate`, and lends an instance that has the base as its subject. */
function withBase<T>(input: URLLike, base: URLLike | undefined, operation: (exchange: Exchange, text: string, hasBase: boolean) => T): T {
  const text = toDOMString(input);
  const baseText = toOptionalDOMString(base);
  const found = withInstance(tools, (exchange) =>
    baseText === undefined || core.loadBase(exchange, baseText) ? operation(exchange, text, baseText !== undefined) : null,
  );
  if (found === null) throw core.failureOf(text, baseText).toError();
  return found;
}

function flattened({ kind, message, hint, suggestion, place }: Found): ValidationError {
  return { kind, message, start: place?.start ?? 0, end: place?.end ?? 0, ...(hint !== null && { hint }), ...(suggestion !== null && { suggestion }) };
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
  return withBase(input, base, (exchange, text, hasBase) => {
    const { result, isTruncated, trace } = report(exchange, text, hasBase);
    const found = diagnosesOf(exchange, text, (length) => exchange.wasm.diagnose(length, +hasBase), withNoncharacters(text));
    const notes = found.filter(({ isNote, place }) => isNote && place !== null).map(flattened);
    const errors = found.filter(({ isNote }) => !isNote).map(flattened);
    return { href: result?.href ?? null, errors, notes, isTruncated, trace };
  });
}

/**
 * The steps that turn the host in `input` into the URL's host: which characters are mapped, why a label is in Punycode,
 * and how an IP address is read. There are none if the host needs no explaining, or if `input` does not parse.
 *
 * @example
 * explainHost("http://0x7f.1/")[1].message; // "`0x7f` is hexadecimal for 127"
 * @throws An `InvalidURLError` if `base` does not parse.
 */
export function explainHost(input: URLLike, base?: URLLike): ValidationError[] {
  return withBase(input, base, (exchange, text, hasBase) =>
    diagnosesOf(exchange, text, (length) => exchange.wasm.explainHost(length, +hasBase)).filter(({ isNote }) => isNote).map(flattened),
  );
}

/**
 * Why `url[setter] = value` would ignore the value, or `null` if it would not. It changes nothing. The place is in `value`.
 * A `host` with a bad port is ignored only in part: the host changes, and the port does not. {@link explainSetter} tells more.
 *
 * @example
 * diagnoseSetter("https://example.com/", "port", "99999").message; // "the port must be at most 65535"
 * @throws An `InvalidURLError` if `url` does not parse.
 */
export function diagnoseSetter(url: URLLike, setter: SetterName, value: string): Diagnosis | null {
  const refusal = explainSetter(url, setter, value).findings.find(({ severity }) => severity === "error");
  return refusal ? { kind: refusal.kind, message: refusal.message, hint: refusal.hint, place: refusal.place } : null;
}

/** One thing that a setter did with its value. */
export interface SetterFinding extends Diagnosis {
  /** An error is a refusal, a warning is text that was dropped, and a note is any other change. */
  severity: "error" | "warning" | "note";
}

/** What {@link explainSetter} found. Places are indices into the value. */
export interface SetterAccount {
  /** The URL after the setter. */
  href: string;
  /** The part of the value that the setter used, or `null` if it refused all of it. */
  taken: { start: number; end: number } | null;
  /** There is at least one if the value is not stored just as it was given. */
  findings: SetterFinding[];
}

/**
 * What `url[setter] = value` would do: what it takes, what it ignores and why, and what else changes. It changes nothing.
 *
 * @example
 * explainSetter("https://example.com/", "port", "443").findings[0].message; // "443 is the default port of `https`, so it is left out"
 * @throws An `InvalidURLError` if `url` does not parse.
 */
export function explainSetter(url: URLLike, setter: SetterName, value: string): SetterAccount {
  const number = SetterNames.InOrder.split(" ").indexOf(setter);
  if (number === -1) throw new TypeError("the setter must be one of URL's, such as \"port\"");
  const [before, text] = [toDOMString(url), toDOMString(value)];
  const account = withInstance(tools, (exchange) => {
    if (!core.loadBase(exchange, before)) return null;
    exchange.wasm.explainSetter(exchange.write(text), number);
    const reply = new ReplyReader(exchange);
    const [href, isTaken, start, end] = [reply.text(), reply.number() !== 0, reply.number(), reply.number()];
    const findings = readDiagnoses(reply, text).map(({ isNote, isWarning, kind, message, hint, place }): SetterFinding => (
      { severity: isNote ? "note" : isWarning ? "warning" : "error", kind, message, hint, place }
    ));
    return { href, taken: isTaken ? { start, end } : null, findings };
  });
  if (account === null) throw core.failureOf(before, undefined).toError();
  return account;
}

/**
 * The places in `text` that may be a password or a token, in order. The text need not parse. It errs towards finding too much.
 *
 * @example
 * findSecrets("db://app:s3cret@db.example"); // [{ start: 9, end: 15 }]
 */
export function findSecrets(text: string): { start: number; end: number }[] {
  const input = toDOMString(text);
  return withInstance(tools, (exchange) => {
    exchange.wasm.findSecrets(exchange.write(input));
    const places = [];
    for (const reply = new ReplyReader(exchange); !reply.isFinished; ) places.push({ start: reply.number(), end: reply.number() });
    return places;
  });
}

/** Like `parseURL`, with the name of each validation error. `validate` in `whurl/validation` tells more. */
export function parseURLWithValidationErrors(
  input: URLLike,
  { baseURL, encoding }: ParseOptions = {},
): { url: URLRecord | null; validationErrors: string[] } {
  const text = toDOMString(input);
  const label = toLegacyLabel(encoding);
  const { result, kinds } = withBaseLoaded(tools, baseURL, (exchange, hasBase) => report(exchange, text, hasBase));
  const url = result === null ? null : finishRecord(result, text, baseURL, label);
  return { url, validationErrors: kinds };
}

/**
 * Whether `input` is written as the standard asks authors to write URLs. A relative one needs a base.
 * @see https://url.spec.whatwg.org/#valid-url-string
 */
export function isValidURLString(input: URLLike, { baseURL }: Pick<ParseOptions, "baseURL"> = {}): boolean {
  const text = toDOMString(input);
  return withBaseLoaded(tools, baseURL, (exchange, hasBase) => {
    const length = exchange.tryWrite(withNoncharacters(text));
    return length !== TOO_LONG && exchange.wasm.isValidUrlString(length, +hasBase) !== 0;
  });
}
