import { CONTENT } from "../comparison.js";
import { type URLLike, defineInterface, isObject, toUSVString } from "../webidl.js";
import { isDictionary, toBase, toIgnoreCase, toInput } from "./arguments.js";
import type { CompiledPattern } from "./compiled.js";
import { createPattern } from "./create.js";
import { textsOfInput } from "./input.js";
import type { URLPatternInput, URLPatternOptions, URLPatternResult } from "./types.js";

/**
 * Gives the compiled form of a `URLPattern`, and `undefined` for any other value.
 * @internal
 */
export let compiledPatternOf: (value: unknown) => CompiledPattern | undefined;

/**
 * A pattern for URLs. Matching takes time linear in the URL's length, unless `URLPattern.isLinear` says otherwise.
 *
 * @example
 * const pattern = new URLPattern("https://*.example.com/users/:id");
 * pattern.exec("https://api.example.com/users/7").pathname.groups.id; // "7"
 * @see https://urlpattern.spec.whatwg.org/#urlpattern-class
 */
export class URLPattern {
  readonly #pattern: CompiledPattern;
  /** @internal */
  declare [CONTENT]: { patterns: string[]; ignoreCase: boolean };

  static {
    compiledPatternOf = (value) => (isObject(value) && #pattern in value ? value.#pattern : undefined);
  }

  /**
   * Compiles a pattern string that can be relative to `baseURL`.
   * @throws An `InvalidURLPatternError` for a bad pattern.
   */
  constructor(input: URLPatternInput, baseURL: URLLike, options?: URLPatternOptions);
  /**
   * Compiles a pattern for a whole URL, or one for each component. A component that is left out matches anything.
   * @throws An `InvalidURLPatternError` for a bad pattern.
   */
  constructor(input?: URLPatternInput, options?: URLPatternOptions);
  constructor(...args: unknown[]) {
    // Web IDL picks the overload by the count of the arguments first. So of only two, an object is never the base.
    const hasBase = args.length > 2 || !isDictionary(args[1]);
    const input = toInput(args[0]);
    const base = hasBase ? toUSVString(args[1]) : undefined;
    const ignoreCase = toIgnoreCase(args[hasBase ? 2 : 1]);
    this.#pattern = createPattern(input, base, ignoreCase);
    this[CONTENT] = { patterns: this.#pattern.components.map((component) => component.exactText), ignoreCase };
  }

  /** Whether a URL matches. It is false if the URL does not parse. */
  test(input: URLPatternInput | undefined = undefined, baseURL: URLLike | undefined = undefined): boolean {
    const pattern = this.#pattern;
    const texts = textsOfInput(toInput(input), toBase(baseURL));
    return texts !== null && pattern.matches(texts);
  }

  /** Gives the groups of each component, or `null` if the URL does not match or does not parse. */
  exec(input: URLPatternInput | undefined = undefined, baseURL: URLLike | undefined = undefined): URLPatternResult | null {
    const pattern = this.#pattern;
    const converted = toInput(input);
    const base = toBase(baseURL);
    const texts = textsOfInput(converted, base);
    return texts !== null && pattern.matches(texts) ? pattern.result(texts, converted, base) : null;
  }

  /** The normalized pattern for the scheme. */
  get protocol(): string {
    return this.#pattern.components[0].patternString;
  }

  /** The normalized pattern for the username. */
  get username(): string {
    return this.#pattern.components[1].patternString;
  }

  /** The normalized pattern for the password. */
  get password(): string {
    return this.#pattern.components[2].patternString;
  }

  /** The normalized pattern for the host. */
  get hostname(): string {
    return this.#pattern.components[3].patternString;
  }

  /** The normalized pattern for the port. */
  get port(): string {
    return this.#pattern.components[4].patternString;
  }

  /** The normalized pattern for the path. */
  get pathname(): string {
    return this.#pattern.components[5].patternString;
  }

  /** The normalized pattern for the query. */
  get search(): string {
    return this.#pattern.components[6].patternString;
  }

  /** The normalized pattern for the fragment. */
  get hash(): string {
    return this.#pattern.components[7].patternString;
  }

  /** Whether the pattern has a regular expression of its author's own. */
  get hasRegExpGroups(): boolean {
    return this.#pattern.components.some((component) => component.hasRegExpGroups);
  }

  /**
   * Whether a match of `pattern` takes time proportional to the URL's length, at worst. Only a regular expression with a
   * back-reference or a look-around has no such bound, or one whose counted repeats come to over 10,000 steps.
   * This is not in the standard. It is static, so that a pattern has just the type of the DOM's.
   *
   * @example
   * URLPattern.isLinear(new URLPattern({ pathname: "/:id(\\d+)" })); // true
   */
  static isLinear(pattern: URLPattern): boolean {
    const compiled = compiledPatternOf(pattern);
    if (compiled === undefined) throw new TypeError("isLinear needs a URLPattern");
    return compiled.components.every((component) => component.regexp === null);
  }
}

defineInterface(URLPattern, "URLPattern", (pattern, show) => {
  const { protocol, username, password, hostname, port, pathname, search, hash, hasRegExpGroups } = pattern;
  return show({ protocol, username, password, hostname, port, pathname, search, hash, hasRegExpGroups });
});
