// Builds the `RegExp` for a component with a custom group, such as `:id(\d+)`. The runtime's engine checks its syntax, but runs
// it only if `regular.ts` cannot, as with a back-reference.
// https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list

import type { Fail } from "./error.js";
import { type Part, isRepeated } from "./parts.js";

/** @see https://urlpattern.spec.whatwg.org/#escape-a-regexp-string */
function escapeRegExp(text: string): string {
  return text.replace(/[.+*?^${}()[\]|/\\]/g, "\\$&");
}

function sourceOf(part: Part): string {
  const { type, modifier } = part;
  if (type === "fixed-text") return modifier === "" ? escapeRegExp(part.value) : `(?:${escapeRegExp(part.value)})${modifier}`;
  // Node 20 gets `[^]` wrong under the `v` flag. A dot means the same here, because no component has a line break.
  const value = part.value === "[^]+?" ? ".+?" : part.value;
  const prefix = escapeRegExp(part.prefix);
  const suffix = escapeRegExp(part.suffix);
  if (!isRepeated(part)) return `(?:${prefix}(${value})${suffix})${modifier}`;
  if (prefix + suffix === "") return `((?:${value})${modifier})`;
  return `(?:${prefix}((?:${value})(?:${suffix}${prefix}(?:${value}))*)${suffix})${modifier === "*" ? "?" : ""}`;
}

export function sourceOfAll(parts: readonly Part[]): string {
  return parts.map(sourceOf).join("");
}

function tryCompile(parts: readonly Part[], flags: string): RegExp | SyntaxError {
  try {
    return new RegExp(`^${sourceOfAll(parts)}$`, flags);
  } catch (error) {
    if (error instanceof SyntaxError) return error;
    throw error;
  }
}

/**
 * V8 compiles an expression at its first match, and runs out of stack at a little over this many quantifiers. The constructor
 * counts them and does not try a match, because compiling can take exponential time.
 */
const MOST_QUANTIFIERS = 4000;

function countQuantifiers(expression: string): number {
  const syntax = expression.replace(/\\.|\(\?/g, "");
  // V8 writes out a counted quantifier, such as `{0,3}`, as up to three.
  return (syntax.match(/[?*+]/g)?.length ?? 0) + 3 * (syntax.match(/\{\d/g)?.length ?? 0);
}

/** Gives a pattern's error in place of the `SyntaxError` of an engine that gives up late, as V8 does on a small stack. */
export function failOnLateSyntaxError(error: unknown, fail: Fail): never {
  if (error instanceof SyntaxError) fail("regexp-too-complex", null, error);
  throw error;
}

export function compileRegExp(parts: readonly Part[], ignoreCase: boolean, fail: Fail): RegExp {
  const flags = ignoreCase ? "vi" : "v";
  const expressions = parts.filter((part) => part.type === "regexp");
  if (countQuantifiers(expressions.map((part) => part.value).join()) > MOST_QUANTIFIERS) fail("regexp-too-complex", null);
  const result = tryCompile(parts, flags);
  if (!(result instanceof SyntaxError)) return result;
  // Engines do not say where the fault is. If no expression is invalid alone, they clash, and the first is blamed.
  const culprit = expressions.find((part) => tryCompile([part], flags) instanceof SyntaxError) ?? expressions[0]!;
  const at = reservedInClass(culprit.value);
  if (at === -1) return fail("invalid-regexp", culprit.index, result);
  const character = culprit.value[at]!;
  return fail("invalid-regexp", culprit.index + "(".length + at, result, `with the \`v\` flag, a \`${character}\` in a class needs a backslash; write \`\\${character}\``);
}

/** Finds a character that needs a backslash in a class only under the `v` flag, such as the `/` of `[^/]`. Gives its index, or -1. */
function reservedInClass(expression: string): number {
  const isClass = (text: string): boolean => /^(?:[[\]]|\\[dDsSwWpPq])/.test(text);
  // These say whether the item before can start a range, and whether a range has been started.
  let [depth, canStartRange, isInRange] = [0, false, false];
  for (const { 0: item, index } of expression.matchAll(/\\[pPqu]\{[^}]*\}|\\[^]|\[\^|--|[^]/g)) {
    const isBadHyphen = item === "-" && (!canStartRange || isClass(expression.slice(index + 1, index + 3)));
    if (depth > 0 && ("(){}/|".includes(item) || isBadHyphen)) return index;
    depth = Math.max(depth + +(item[0] === "[") - +(item === "]"), 0);
    [canStartRange, isInRange] = [!isInRange && item[0] !== "-" && !isClass(item), item === "-"];
  }
  return -1;
}
