import { backtrack } from "./backtrack.js";
import type { Fail } from "./error.js";
import { isTooLong } from "./limit.js";
import { type Part, type Syntax, parseParts } from "./parts.js";
import { toPatternString } from "./pattern-string.js";
import { ABSENT, type Bounds, type Program, compileProgram } from "./program.js";
import { matchByReachability } from "./reachability.js";
import { compileRegExp, failOnLateSyntaxError, sourceOfAll } from "./regexp.js";
import { compileRegular } from "./regular.js";
import { matchTemplate, toTemplate } from "./template.js";
import type { URLPatternComponentResult } from "./types.js";

export type Groups = URLPatternComponentResult["groups"];

/** Unlike an assignment, this makes an own property even of a name that objects inherit, such as `__proto__`. */
function defineGroup(groups: Groups, name: string, value: string | undefined): void {
  Object.defineProperty(groups, name, { value, writable: true, enumerable: true, configurable: true });
}

/** Gives the engine's one copy of a property's name. Setting a property is faster with that than with an equal string. */
function toPropertyKey(name: string): string {
  return Object.keys({ [name]: 0 })[0]!;
}

/** The start and end of each group in the last match. All components share this array, so that it stays in the processor's cache. */
let bounds: Bounds = /* @__PURE__ */ new Int32Array(16);
/** The `names` of the component that last wrote to `bounds`. */
let namesOfBounds: readonly string[] | undefined;

/**
 * The compiled pattern of one component.
 * @see https://urlpattern.spec.whatwg.org/#compile-a-component
 */
export class Component {
  readonly parts: readonly Part[];
  readonly patternString: string;
  /** Text that compiles to this component. The standard's `patternString` drops the tab of `(a)⇥*`, which makes the `*` a modifier. */
  readonly exactText: string;
  readonly delimiter: string;
  readonly ignoreCase: boolean;
  readonly names: readonly string[];
  /** Whether the pattern is `*`, which matches without being run. */
  readonly isWildcard: boolean;
  readonly hasRegExpGroups: boolean;
  /** It is `null` unless the pattern has a regular expression that no program can run in linear time. */
  readonly regexp: RegExp | null;
  readonly #syntax: Syntax;
  readonly #fail: Fail;
  readonly #template: string | null;
  /** It is `null` if there is a `regexp` or a `#template`. */
  readonly #program: Program | null;
  /** Whether the pattern is only fixed text and minds case, so that `#template` is the one text that matches. */
  readonly #isFixed: boolean;
  readonly #hasInheritedName: boolean;

  constructor(input: string | readonly Part[], syntax: Syntax, ignoreCase: boolean, fail: Fail) {
    const isText = typeof input === "string";
    if (isText && isTooLong(input)) fail("too-long", null);
    const parts = (this.parts = isText ? parseParts(input, syntax, fail) : input);
    this.patternString = toPatternString(parts, syntax);
    if (isText && isTooLong(this.patternString)) fail("too-long", null);
    this.exactText = isText && /[\t\n\r]/.test(input) ? input : this.patternString;
    this.delimiter = syntax.delimiter;
    this.ignoreCase = ignoreCase;
    this.names = parts.filter((part) => part.type !== "fixed-text").map((part) => toPropertyKey(part.name));
    this.isWildcard = this.patternString === "*";
    this.hasRegExpGroups = parts.some((part) => part.type === "regexp");
    const regexp = this.hasRegExpGroups ? compileRegExp(parts, ignoreCase, fail) : null;
    const program = regexp ? compileRegular(sourceOfAll(parts), ignoreCase) : compileProgram(parts, syntax.delimiter, ignoreCase);
    this.regexp = program ? null : regexp;
    this.#syntax = syntax;
    this.#fail = fail;
    this.#template = program && toTemplate(program, syntax.delimiter);
    this.#program = this.#template === null ? program : null;
    this.#isFixed = this.#template !== null && this.names.length === 0 && !ignoreCase;
    this.#hasInheritedName = this.names.some((name) => name in Object.prototype);
    if (bounds.length < 2 * this.names.length) {
      bounds = new Int32Array(4 * this.names.length);
      namesOfBounds = undefined;
    }
  }

  /** Gives a copy of this component that has `parts`, or this component itself if they make the same pattern string. */
  withParts(parts: readonly Part[]): Component {
    return toPatternString(parts, this.#syntax) === this.patternString ? this : new Component(parts, this.#syntax, this.ignoreCase, this.#fail);
  }

  matches(text: string): boolean {
    if (this.#isFixed) return text === this.#template;
    if (this.regexp !== null) return this.#exec(this.regexp, text) !== null;
    namesOfBounds = this.names;
    if (this.hasRegExpGroups) {
      const program = this.#program!;
      const cleared = (): Bounds => bounds.fill(ABSENT, 0, 2 * this.names.length);
      return backtrack(program, text, cleared()) ?? matchByReachability(program, text, cleared());
    }
    // The text is ASCII, so it keeps its length in lowercase.
    const folded = this.ignoreCase ? text.toLowerCase() : text;
    if (this.#template !== null) return matchTemplate(this.#template, this.delimiter, folded, bounds);
    return backtrack(this.#program!, folded, bounds) ?? matchByReachability(this.#program!, folded, bounds);
  }

  #exec(regexp: RegExp, text: string): RegExpExecArray | null {
    try {
      return regexp.exec(text);
    } catch (error) {
      return failOnLateSyntaxError(error, this.#fail);
    }
  }

  /** Adds the groups of `text` to `groups`. The last call of `matches` must have been for `text`, and have given true. */
  addGroups(text: string, groups: Groups): Groups {
    const { names } = this;
    if (names.length === 0) return groups;
    const captures = this.regexp && this.#exec(this.regexp, text);
    if (!captures && namesOfBounds !== names) this.matches(text);
    for (let index = 0; index < names.length; index++) {
      const start = bounds[2 * index]!;
      const value = captures ? captures[index + 1] : start === ABSENT ? undefined : text.slice(start, bounds[2 * index + 1]);
      if (this.#hasInheritedName) defineGroup(groups, names[index]!, value);
      else groups[names[index]!] = value;
    }
    return groups;
  }

  /** Like `addGroups`, but `matches` need not have been called if the pattern is `*`. */
  result(text: string): URLPatternComponentResult {
    return { groups: this.isWildcard ? { 0: text } : this.addGroups(text, {}), input: text };
  }
}
