// The entry `whurl/rules`: policies, and rewriting, filling and diagnosing patterns. Each is a thin call into Rust, whose module is
// large. So a program that only matches, with `whurl/pattern`, does not get it.

import rules from "#wasm/rules";
import { parse } from "./core.js";
import { type Found, readDiagnoses } from "./diagnosis.js";
import { type Exchange, ReplyReader } from "./exchange.js";
import { Failure } from "./failure.js";
import { Handle } from "./handle.js";
import { joined, runCall } from "./job.js";
import { COMPONENTS, argumentsOfPattern } from "./pattern/foreign.js";
import type { URLPatternInit } from "./pattern/types.js";
import { type URLLike, defineInspection, isObject, toDOMString, toUSVString } from "./webidl.js";

export { Policy, type PolicyError, type PolicyRules, Refusal } from "./policy.js";

/** A pattern string, in which `/` starts a route on any host; a `URLPattern`; or the patterns of some components. */
export type PatternLike = string | Omit<URLPatternInit, "baseURL">;

/** One cause, its place, and what to write instead. Its wording may change. */
export interface PatternDiagnosis {
  severity: "error" | "warning";
  /** Its name, such as `"braces-around-name"`. */
  kind: string;
  message: string;
  hint: string | null;
  /** The index in the pattern at which the fault starts, or `null` if it is about no one place. */
  offset: number | null;
}

/** The `TypeError` that the functions of this entry throw. */
export interface RuleError extends TypeError {
  code: "ERR_INVALID_URL_PATTERN";
  kind: string;
  offset: number | null;
}

/** Writes a pattern as the one string that Rust's `UrlPattern` parses. A pattern given by components becomes a JSON object. */
function textOf(pattern: PatternLike): string {
  if (!isObject(pattern)) return toUSVString(pattern);
  const [init, options] = argumentsOfPattern(pattern) ?? [pattern];
  const unknown = Object.keys(init).find((key) => !(COMPONENTS as readonly string[]).includes(key));
  if (unknown !== undefined) throw new TypeError(`${JSON.stringify(unknown)} is no component such as pathname`);
  const members = COMPONENTS.map((name) => `"${name}":"${toUSVString(init[name] ?? "*").replace(/["\\]/g, "\\$&")}"`);
  return `{${members.join()}${options?.ignoreCase ? `,"ignoreCase":true` : ""}}`;
}

function toPatternDiagnosis({ isWarning, kind, message, hint, place }: Found): PatternDiagnosis {
  return { severity: isWarning ? "warning" : "error", kind, message, hint, offset: place?.start ?? null };
}

function ruleError({ kind, message, hint, offset }: PatternDiagnosis): RuleError {
  const error = new TypeError(`${message}${hint === null ? "" : `; ${hint}`} (${offset === null ? kind : `${kind} at index ${offset}`})`);
  return Object.assign(error, { code: "ERR_INVALID_URL_PATTERN" as const, kind, offset });
}

/** The error in the module's last reply, with its place in `text`, or `null` if the reply is empty. */
function readError(exchange: Exchange, text: string): RuleError | null {
  const [found] = readDiagnoses(new ReplyReader(exchange), text);
  return found ? ruleError(toPatternDiagnosis(found)) : null;
}

function hrefOf(url: URLLike): string {
  const parsed = parse(toDOMString(url));
  if (parsed instanceof Failure) throw parsed.toError();
  return parsed.href;
}

/**
 * Gives the error in a pattern string, or else a warning for each piece that probably means something else than its author thinks.
 *
 * @example
 * diagnosePattern("/users/{id}")[0].hint; // "for a group, write `:id`"
 * @throws An `InvalidURLError` if `base` does not parse.
 */
export function diagnosePattern(pattern: string, base?: URLLike): PatternDiagnosis[] {
  const found = runCall(rules, "diagnosePattern", [toUSVString(pattern), ...(base === undefined ? [] : [hrefOf(base)])]) as Found[];
  return found.map(toPatternDiagnosis);
}

/**
 * Gives a pattern string back, unless it has an error or a warning.
 *
 * @example
 * new URLPatternSet(allowed.map((pattern) => strict(pattern)));
 * @throws A `RuleError` for the first of those.
 */
export function strict(pattern: string, base?: URLLike): string {
  const [first] = diagnosePattern(pattern, base);
  if (first) throw ruleError(first);
  return pattern;
}

/** The value of each group. A list gives a wildcard or a repeated group several segments. */
export type Values = Readonly<Record<string, string | number | readonly (string | number)[] | undefined>>;

function fill(pattern: PatternLike, what: string, values: Values): string {
  if (!isObject(values)) throw new TypeError("the values must be an object");
  const pairs = Object.entries(values).flatMap(([name, value]) => [value ?? []].flat().flatMap((one) => [name, toUSVString(one)]));
  const result = runCall(rules, "fill", [textOf(pattern), what, ...pairs]);
  if (typeof result !== "string") throw ruleError(toPatternDiagnosis(result[0]!));
  return result;
}

/**
 * Gives the path that has these values in its groups. A value is data: it is encoded, and never adds or removes a segment.
 *
 * @example
 * fillPathname("/bands/:name", { name: "AC/DC" }); // "/bands/AC%2FDC"
 * @throws A `RuleError` if a name is no group's, or a value is missing, is `.` or `..`, or is one that the pattern would not give back.
 */
export function fillPathname(pattern: PatternLike, values: Values): string {
  return fill(pattern, "pathname", values);
}

/**
 * Like {@link fillPathname}, for a whole URL.
 *
 * @example
 * fillURL("https://:shop.example/:page", { shop: "Bücher", page: "a b" }); // "https://xn--bcher-kva.example/a%20b"
 */
export function fillURL(pattern: PatternLike, values: Values): string {
  return fill(pattern, "url", values);
}

/**
 * A rule that rewrites each URL that matches `source`. Placeholders in `target` take the text of the source's groups, and
 * components that `target` does not name stay as they were. A group cannot change the scheme or the host, unless `target` puts it
 * there.
 *
 * @example
 * new Rewrite("/old/*", "/new/*").apply("https://example.com/old/a/b%20c?q"); // "https://example.com/new/a/b%20c?q"
 */
export class Rewrite {
  readonly #source: string;
  readonly #target: string;
  readonly #handle: Handle;

  static {
    defineInspection(this, "Rewrite", (rewrite, show) => show({ source: rewrite.#source, target: rewrite.#target }));
  }

  /** @throws A `RuleError` if `source` is not valid, or `target` could be read in two ways or needs a group that `source` lacks. */
  constructor(source: PatternLike, target: string) {
    [this.#source, this.#target] = [textOf(source), toUSVString(target)];
    // The module gives an error's place in the target, so a mistake in the source is looked for first.
    const mistake = isObject(source) ? undefined : diagnosePattern(this.#source).find(({ severity }) => severity === "error");
    if (mistake) throw ruleError(mistake);
    const input = joined([this.#target, this.#source]);
    this.#handle = new Handle((exchange) => {
      const index = exchange.wasm.newRewrite(exchange.write(input));
      return readError(exchange, this.#target) ?? index;
    });
  }

  #rewrite(list: readonly string[]): string | null {
    const input = joined([this.#target, ...list]);
    return this.#handle.use<string | null>(input.length, (exchange, index) => (
      exchange.wasm.rewrite(exchange.write(input), index) ? exchange.readText() : readError(exchange, this.#target)
    ));
  }

  /**
   * Gives the new href, or `null` if `url` does not match.
   * @throws An `InvalidURLError` if `url` does not parse, and a `RuleError` if a group makes a dot segment or a host that is none.
   */
  apply(url: URLLike): string | null {
    return this.#rewrite([hrefOf(url)]);
  }

  /**
   * Gives the `Location` header for a request's target, such as Node's `request.url`, or `null` if that does not match or is not
   * valid. A source that names a host needs the request's `Host` header and scheme too. A target with no host gives a path.
   * @throws A `RuleError` as {@link apply} does.
   */
  location(target: string, host?: string, scheme = "https"): string | null {
    const origin = host === undefined ? ["", ""] : [toUSVString(scheme), toUSVString(host)];
    return this.#rewrite([...origin, toUSVString(target)]);
  }
}
