// The parser, for code that implements other standards on URL records.

import parser from "#wasm/parser";
import { Setter } from "../generated/facts.js";
import * as core from "./core.js";
import { encodeQuery, queryIn, toLegacyLabel } from "./encoding.js";
import { type Parsed, passwordOf, usernameOf } from "./parsed.js";
import { type URLRecord, changeRecord, checkRecord, recordOf, sharedHost, withBaseLoaded } from "./record.js";
import { type StateOverride, parseInto } from "./state-override.js";
import { type URLLike, toDOMString } from "./webidl.js";

export interface ParseOptions {
  /** The URL that relative input is resolved against. */
  baseURL?: URLRecord | null;
  /** A label of the encoding for the query, by default UTF-8. For any other, a bundle must import `whurl/encodings`. */
  encoding?: string | null;
}

export interface BasicParseOptions extends ParseOptions {
  /** The record to change. It must be given together with `stateOverride`. */
  url?: URLRecord | null;
  /** The state to start in. A path, query or fragment is appended to what the record has. */
  stateOverride?: StateOverride | null;
}

/**
 * Gives a URL record, or `null` for failure.
 *
 * @example
 * parseURL("../b?c", { baseURL: parseURL("https://example.com/a/") }).path; // ["b"]
 * @see https://url.spec.whatwg.org/#concept-url-parser
 */
export function parseURL(input: URLLike, { baseURL, encoding }: ParseOptions = {}): URLRecord | null {
  const text = toDOMString(input);
  const label = toLegacyLabel(encoding);
  const result = withBaseLoaded(parser, baseURL, (exchange, hasBase) => core.parseWithInstance(exchange, text, hasBase));
  return result === null ? null : finishRecord(result, text, baseURL, label);
}

/**
 * Gives the record of `url`, which was parsed from `input` and `base` as UTF-8, with its query in the encoding `label`.
 * @internal
 */
export function finishRecord(url: Parsed, input: string, base: ParseOptions["baseURL"], label: string | null): URLRecord {
  const record = recordOf(url);
  record.host = sharedHost(record.host, base?.host);
  const query = label === null ? null : encodeQuery(label, record.scheme, queryIn(input));
  if (query !== null) {
    record.query = "";
    parseInto(record, "query", query);
  }
  return record;
}

/**
 * Like {@link parseURL}. With `url` and `stateOverride`, it changes and returns `url`.
 *
 * Unlike in whatwg-url, two lone surrogates that only a tab or newline separates do not join into a character. A parsed IPv6
 * host can be the same array as an earlier one, which lets jsdom allow a `pushState` within such an origin.
 *
 * @throws A `TypeError` for `url` with no `stateOverride`, and for an override or a record that no standard uses, such as an
 * opaque path with `"host"`, or a `null` query with `"query"`.
 * @see https://url.spec.whatwg.org/#concept-basic-url-parser
 */
export function basicURLParse(input: URLLike, options: BasicParseOptions = {}): URLRecord | null {
  const { url, stateOverride, encoding } = options;
  if (!url && !stateOverride) return parseURL(input, options);
  if (!url || !stateOverride) throw new TypeError("url and stateOverride must be given together");
  const text = toDOMString(input);
  const label = stateOverride === "query" ? toLegacyLabel(encoding) : null;
  const encoded = label === null ? null : encodeQuery(label, url.scheme, text);
  return parseInto(url, stateOverride, encoded ?? text) ? url : null;
}

/** A stand-in URL to run the credential setters on. They encode alike in every URL that can have credentials. */
const STAND_IN_URL = "a://b";

/** @see https://url.spec.whatwg.org/#set-the-username */
export function setTheUsername(url: URLRecord, username: string): void {
  checkRecord(url, "scheme");
  const text = toDOMString(username);
  changeRecord(url, { username: usernameOf(core.set(STAND_IN_URL, Setter.Username, text)) }, text);
}

/** @see https://url.spec.whatwg.org/#set-the-password */
export function setThePassword(url: URLRecord, password: string): void {
  checkRecord(url, "scheme");
  const text = toDOMString(password);
  changeRecord(url, { password: passwordOf(core.set(STAND_IN_URL, Setter.Password, text)) }, text);
}
