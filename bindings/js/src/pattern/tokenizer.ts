// https://urlpattern.spec.whatwg.org/#tokenizing

import { type Fail, type PatternErrorKind, QUESTION_MARK_IN_GROUP } from "./error.js";

export type TokenType =
  | "open" | "close" | "regexp" | "name" | "char" | "escaped-char" | "other-modifier" | "asterisk" | "end" | "invalid-char";

export interface Token {
  readonly type: TokenType;
  /** Where the token starts in the input, in UTF-16 code units. */
  readonly index: number;
  readonly value: string;
}

const NAME = /[$_\p{ID_Start}](?:[$\p{ID_Continue}]|\u200C|\u200D)*/uy;

/** Whether a name that comes just before `text` would take in its first character. */
export function continuesName(text: string): boolean {
  return nameAt(`a${text.slice(0, 2)}`, 0) !== "a";
}

function nameAt(input: string, start: number): string | undefined {
  NAME.lastIndex = start;
  return NAME.exec(input)?.[0];
}

function characterAt(input: string, index: number): string {
  return input.codePointAt(index)! > 0xffff ? input.slice(index, index + 2) : input[index]!;
}

type Fault = [kind: PatternErrorKind, offset: number];

/** Gives the index of the parenthesis that closes the one at `open`, or the reason why there is none. */
function findRegExpEnd(input: string, open: number): number | Fault {
  if (input[open + 1] === "?") return ["invalid-regexp", open + 1];
  if (input[open + 1] === ")") return ["empty-regexp", open];
  let depth = 1;
  for (let index = open + 1; index < input.length; index++) {
    const character = input[index];
    if (character === "\\") index++;
    if (input.charCodeAt(index) > 0x7f) return ["non-ASCII-regexp", index];
    if (character === ")" && --depth === 0) return index;
    if (character === "(") {
      // This stops the search at the next place where another could start, so a lenient run stays linear.
      if (input[index + 1] !== "?") return ["nested-capture", index];
      depth++;
    }
  }
  return ["unclosed-parenthesis", open];
}

/** Splits a pattern into tokens. Without `fail` it is lenient, and makes an `invalid-char` of what it cannot read. */
export function tokenize(input: string, fail?: Fail): Token[] {
  const tokens: Token[] = [];
  let index = 0;
  const add = (type: TokenType, value: string, syntaxLength = 0): void => {
    tokens.push({ type, index, value });
    index += value.length + syntaxLength;
  };
  const addInvalid = (kind: PatternErrorKind, offset = index): void => {
    if (fail) fail(kind, offset, undefined, kind === "invalid-regexp" ? QUESTION_MARK_IN_GROUP : undefined);
    add("invalid-char", input[index]!);
  };

  while (index < input.length) {
    const character = characterAt(input, index);
    if (character === "\\") {
      if (index + 1 === input.length) addInvalid("nothing-to-escape");
      else add("escaped-char", characterAt(input, index + 1), "\\".length);
    } else if (character === ":") {
      const name = nameAt(input, index + 1);
      if (name === undefined) addInvalid("missing-name");
      else add("name", name, ":".length);
    } else if (character === "(") {
      const end = findRegExpEnd(input, index);
      if (typeof end !== "number") addInvalid(...end);
      else add("regexp", input.slice(index + 1, end), "()".length);
    } else if (character === "*") add("asterisk", character);
    else if (character === "+" || character === "?") add("other-modifier", character);
    else if (character === "{") add("open", character);
    else if (character === "}") add("close", character);
    else add("char", character);
  }
  add("end", "");
  return tokens;
}
