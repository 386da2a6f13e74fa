// Splits a pattern for a whole URL into a pattern for each component.
// https://urlpattern.spec.whatwg.org/#constructor-string-parsing
//
// The standard has a state machine that rewinds. Each of its states looks for the first separator outside braces,
// so here the components are taken in turn, each up to the first token that can end it.

import { type Token, tokenize } from "./tokenizer.js";
import type { ComponentName, URLPatternInit } from "./types.js";

/** The index in the constructor string at which each component starts. */
export type Offsets = Partial<Record<ComponentName, number>>;

const TOKENS_THAT_TAKE_A_MODIFIER = ["name", "regexp", "close", "asterisk"];

/** Gives, for each token, its character if it can separate components, or else the empty string. */
function separatorsOf(tokens: readonly Token[], countsInBraces = false): string[] {
  let depth = 0;
  return tokens.map(({ type, value }, position) => {
    if (type === "open") depth++;
    else if (type === "close" && depth > 0) depth--;
    if (depth > 0 && !countsInBraces) return "";
    if (type === "other-modifier") return TOKENS_THAT_TAKE_A_MODIFIER.includes(tokens[position - 1]?.type ?? "") ? "" : value;
    return type === "char" || type === "escaped-char" || type === "invalid-char" ? value : "";
  });
}

/**
 * Says whether a pattern for the protocol can match a special scheme. If that pattern has a `/`, `?` or `#`, as in `/a\:b`, the
 * colon after it was probably not meant to end a protocol. `doubtfulColon` is then that colon's index, for the error.
 */
type IsSpecial = (protocol: string, doubtfulColon: number | null) => boolean;

/** Splits `input` into a pattern for each component. Without `isSpecial`, it is read as relative, and no colon ends a protocol. */
export function parseConstructorString(input: string, isSpecial?: IsSpecial): { init: URLPatternInit; offsets: Offsets } {
  const tokens = tokenize(input);
  const separators = separatorsOf(tokens);
  const last = tokens.length - 1;
  const init: URLPatternInit = {};
  const offsets: Offsets = {};
  let position = 0;

  /** Gives the position of the first of these separators, or of the end. A colon inside `[…]` can be passed over. */
  function find(wanted: string, skipsBrackets = false): number {
    let depth = 0;
    for (let index = position; index < last; index++) {
      const separator = separators[index]!;
      if (skipsBrackets && (separator === "[" || separator === "]")) depth += separator === "[" ? 1 : -1;
      if (separator !== "" && wanted.includes(separator) && (separator !== ":" || depth === 0)) return index;
    }
    return last;
  }

  function take(component: ComponentName, end: number): void {
    offsets[component] = tokens[position]!.index;
    init[component] = input.slice(tokens[position]!.index, tokens[end]!.index);
    position = end;
  }

  function skip(separator: string): boolean {
    if (separators[position] !== separator) return false;
    position++;
    return true;
  }

  function takeAuthority(): void {
    if (separators[find("@/?#")] === "@") {
      take("username", find(":@"));
      if (skip(":")) take("password", find("@"));
      skip("@");
    }
    take("hostname", find(":/?#", true));
    if (skip(":")) take("port", find("/?#"));
  }

  const startsWithQueryOrFragment = (): boolean => separators[position] === "?" || separators[position] === "#";

  if (isSpecial && find(":") < last) {
    const isRelative = separatorsOf(tokens.slice(0, find(":")), true).some((separator) => /[/?#]/.test(separator));
    const doubtfulColon = isRelative ? tokens[find(":") + 1]!.index - ":".length : null;
    take("protocol", find(":"));
    skip(":");
    const hasSpecialScheme = isSpecial(init.protocol!, doubtfulColon);
    const hasSlashes = separators[position] === "/" && separators[position + 1] === "/";
    if (hasSlashes) position += 2;
    if (hasSlashes || hasSpecialScheme) {
      takeAuthority();
      if (separators[position] === "/") take("pathname", find("?#"));
      else if (startsWithQueryOrFragment()) init.pathname = hasSpecialScheme ? "/" : "";
    } else {
      init.hostname = "";
      take("pathname", find("?#"));
    }
    init.port ??= "";
  } else if (!startsWithQueryOrFragment()) take("pathname", find("?#"));

  if (skip("?")) take("search", find("#"));
  if (skip("#")) {
    if (init.pathname !== undefined) init.search ??= "";
    take("hash", last);
  }
  return { init, offsets };
}
