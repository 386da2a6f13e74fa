import { CONTENT } from "../comparison.js";
import { type URLLike, definePrototype, isObject, toSequence, toUSVString } from "../webidl.js";
import { toBase, toInput } from "./arguments.js";
import type { CompiledPattern } from "./compiled.js";
import { parseConstructorString } from "./constructor-string.js";
import { withCauseIn } from "./create.js";
import { argumentsOfPattern } from "./foreign.js";
import { textsOfInput } from "./input.js";
import { isTooLong } from "./limit.js";
import { NONE, PatternIndex } from "./pattern-index.js";
import { forRequests, textsOfTarget, withoutHiddenGroups } from "./request.js";
import type { Texts, URLPatternInput, URLPatternResult } from "./types.js";
import { URLPattern, compiledPatternOf } from "./url-pattern.js";

/** The first pattern of a set that matched, with all that its own `exec` gives. */
export interface URLPatternSetResult {
  /** The place of the pattern among those that the set was made from. */
  index: number;
  pattern: URLPattern;
  result: URLPatternResult;
}

/** The first pattern of a set that matched, with only what a router needs. */
export interface URLPatternSetMatch {
  /** The place of the pattern among those that the set was made from. */
  index: number;
  /**
   * The groups of all components, still percent-encoded. If a name or number is in several, the path's wins, or else the
   * earliest. A component that is only `*` gives no group, except that such a path gives group 0 if no other has one.
   */
  groups: Record<string, string | undefined>;
}

function isEmptyObject(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Object]" && Object.keys(value as object).length === 0;
}

function toPattern(value: unknown): URLPattern {
  if (compiledPatternOf(value)) return value as URLPattern;
  const ofOtherEntry = isObject(value) ? argumentsOfPattern(value) : undefined;
  if (ofOtherEntry) return new URLPattern(...ofOtherEntry);
  const input = toInput(value);
  // Web IDL reads `null`, an array or `{ path: "/a" }` as no components, and such a pattern would allow every URL.
  if (isEmptyObject(input) && !isEmptyObject(value)) {
    throw new TypeError("each item of a URLPatternSet must be a URLPattern, a string, or an object of components such as pathname");
  }
  if (typeof input !== "string" || !input.startsWith("/") || isTooLong(input)) return new URLPattern(input);
  try {
    return new URLPattern(parseConstructorString(input).init);
  } catch (error) {
    throw withCauseIn(input, error);
  }
}

interface Indexed {
  compiled: CompiledPattern[];
  index: PatternIndex;
}

const indexed = (compiled: CompiledPattern[]): Indexed => ({ compiled, index: new PatternIndex(compiled) });

function find({ compiled, index }: Indexed, texts: Texts | null): URLPatternSetMatch | null {
  if (texts === null) return null;
  const first = index.firstMatch(texts);
  return first === NONE ? null : { index: first, groups: compiled[first]!.groups(texts) };
}

/**
 * A list of patterns. It finds the first that matches, as a loop would, but in a time that barely depends on their number.
 *
 * @example
 * const routes = new URLPatternSet(["/users/new", "/users/:id"]);
 * routes.findTarget("/users/7?tab=posts"); // { index: 1, groups: { id: "7" } }
 */
export class URLPatternSet {
  readonly #patterns: URLPattern[];
  readonly #forUrls: Indexed;
  /** This is `#forUrls`, unless a pattern has text that a request may escape differently, such as `/c++` or `/%7Eada`. */
  readonly #forRequests: Indexed;
  /** @internal */
  declare [CONTENT]: readonly URLPattern[];

  /**
   * Takes each item that is not a `URLPattern` as the argument of that constructor. A string that starts with `/` is a route
   * on any host.
   * @throws An `InvalidURLPatternError` for a bad pattern.
   */
  constructor(patterns: Iterable<URLPattern | URLPatternInput> & object) {
    const converted = toSequence(patterns, toPattern, undefined);
    if (converted === null) throw new TypeError("new URLPatternSet needs an array or another iterable of patterns");
    this.#patterns = this[CONTENT] = converted;
    const compiled = converted.map((pattern) => compiledPatternOf(pattern)!);
    const normalized = compiled.map(forRequests);
    this.#forUrls = indexed(compiled);
    this.#forRequests = normalized.every((pattern, place) => pattern === compiled[place]) ? this.#forUrls : indexed(normalized);
  }

  /** Whether any pattern matches. The arguments are those of `URLPattern`'s `test`. */
  test(input: URLPatternInput, baseURL: URLLike | undefined = undefined): boolean {
    const texts = textsOfInput(toInput(input), toBase(baseURL));
    return texts !== null && this.#forUrls.index.firstMatch(texts) !== NONE;
  }

  /** Gives the first pattern that matches and the result of its `exec`, or `null`. */
  exec(input: URLPatternInput, baseURL: URLLike | undefined = undefined): URLPatternSetResult | null {
    const converted = toInput(input);
    const base = toBase(baseURL);
    const texts = textsOfInput(converted, base);
    if (texts === null) return null;
    const index = this.#forUrls.index.firstMatch(texts);
    return index === NONE ? null : { index, pattern: this.#patterns[index]!, result: this.#forUrls.compiled[index]!.result(texts, converted, base) };
  }

  /** Like `exec`, but faster, because it gives only the pattern's index and one object of groups. */
  find(input: URLPatternInput, baseURL: URLLike | undefined = undefined): URLPatternSetMatch | null {
    return find(this.#forUrls, textsOfInput(toInput(input), toBase(baseURL)));
  }

  /**
   * Like `find`, for the target of an HTTP request, such as Node's `request.url`. One that starts with a slash is a path
   * and a query, even `//users/1`. Its other components are empty, so it matches no pattern that asks for a host.
   * Needless escapes are decoded first, so `/%61dmin` takes the route `/admin`. A target that HTTP forbids gives `null`.
   */
  findTarget(target: string): URLPatternSetMatch | null {
    const found = find(this.#forRequests, textsOfTarget(toUSVString(target)));
    const isNormalized = found !== null && this.#forRequests.compiled[found.index] !== this.#forUrls.compiled[found.index];
    return isNormalized ? { index: found.index, groups: withoutHiddenGroups(found.groups) } : found;
  }
}

definePrototype(URLPatternSet.prototype, "URLPatternSet");
