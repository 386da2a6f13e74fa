import { backtrack } from "./backtrack.js";
import type { Fail } from "./error.js";
import { isTooLong } from "./limit.js";
import { type Part, type Syntax, parseParts } from "./parts.js";
import { toPatternString } from "./pattern-string.js";
import { ABSENT, type Bounds, type Program, compileProgram } from "./program.js";
import { matchByReachability } from "./reachability.js";
import { compileRegExp } from "./regexp.js";
import type { URLPatternComponentResult } from "./types.js";

export type Groups = URLPatternComponentResult["groups"];

/** Unlike an assignment, this makes an own property even of a name that objects inherit, such as `__proto__`. */
function defineGroup(groups: Groups, name: string, value: string | undefined): void {
  Object.defineProperty(groups, name, { value, writable: true, enumerable: true, configurable: true });
}

/**
 * The compiled pattern of one component.
 * @see https://urlpattern.spec.whatwg.org/#compile-a-component
 */
export class Component {
  readonly parts: readonly Part[];
  readonly patternString: string;
  readonly delimiter: string;
  readonly ignoreCase: boolean;
  readonly names: readonly string[];
  /** Whether the pattern is `*`, which matches without being run. */
  readonly isWildcard: boolean;
  /** It is `null` unless the pattern has a regular expression of the user's own. */
  readonly regexp: RegExp | null;
  readonly #program: Program;
  /** The one text that matches, if the pattern is only fixed text and minds case. */
  readonly #onlyText: string | null;
  readonly #hasInheritedName: boolean;
  /** Where the groups were in the last text that matched. */
  readonly #bounds: Bounds;

  constructor(input: string, syntax: Syntax, ignoreCase: boolean, fail: Fail) {
    if (isTooLong(input)) fail("too-long", null);
    const parts = (this.parts = parseParts(input, syntax, fail));
    this.patternString = toPatternString(parts, syntax);
    if (isTooLong(this.patternString)) fail("too-long", null);
    this.delimiter = syntax.delimiter;
    this.ignoreCase = ignoreCase;
    this.names = parts.filter((part) => part.type !== "fixed-text").map((part) => part.name);
    this.isWildcard = this.patternString === "*";
    this.regexp = parts.some((part) => part.type === "regexp") ? compileRegExp(parts, ignoreCase, fail) : null;
    this.#program = this.regexp ? [] : compileProgram(parts, syntax.delimiter, ignoreCase);
    const isFixed = !ignoreCase && parts.every((part) => part.type === "fixed-text" && part.modifier === "");
    this.#onlyText = isFixed ? parts.map((part) => part.value).join("") : null;
    this.#hasInheritedName = this.names.some((name) => name in Object.prototype);
    this.#bounds = new Array<number>(2 * this.names.length).fill(ABSENT);
  }

  matches(text: string): boolean {
    if (this.#onlyText !== null) return text === this.#onlyText;
    if (this.regexp !== null) return this.regexp.test(text);
    // The text is ASCII, so it keeps its length in lowercase.
    const folded = this.ignoreCase ? text.toLowerCase() : text;
    return backtrack(this.#program, folded, this.#bounds) ?? matchByReachability(this.#program, folded, this.#bounds);
  }

  /** Adds the groups of `text` to `groups`. The last call of `matches` must have been for `text`, and have given true. */
  addGroups(text: string, groups: Groups): Groups {
    const captures = this.regexp?.exec(text);
    for (let index = 0; index < this.names.length; index++) {
      const start = this.#bounds[2 * index]!;
      const value = captures ? captures[index + 1] : start === ABSENT ? undefined : text.slice(start, this.#bounds[2 * index + 1]);
      if (this.#hasInheritedName) defineGroup(groups, this.names[index]!, value);
      else groups[this.names[index]!] = value;
    }
    return groups;
  }

  /** Like `addGroups`, but `matches` need not have been called if the pattern is `*`. */
  result(text: string): URLPatternComponentResult {
    return { groups: this.isWildcard ? { 0: text } : this.addGroups(text, {}), input: text };
  }
}
