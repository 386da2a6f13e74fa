// https://urlpattern.spec.whatwg.org/#parse-a-pattern-string

import type { Fail } from "./error.js";
import { type Token, type TokenType, tokenize } from "./tokenizer.js";

/** How one component's pattern is read. */
export interface Syntax {
  /** The character that a plain `:name` stops at, or the empty string. */
  readonly delimiter: string;
  /** The character that becomes a group's prefix if it stands just before it, as `/` does in `/:id?`. It may be the empty string. */
  readonly prefix: string;
  /** Gives fixed text as a URL would have it, or `null` if no URL can. */
  readonly canonicalize: (text: string) => string | null;
}

export type Modifier = "" | "?" | "*" | "+";

/** @see https://urlpattern.spec.whatwg.org/#part */
export interface Part {
  readonly type: "fixed-text" | "regexp" | "segment-wildcard" | "full-wildcard";
  /** The fixed text, or the regular expression of any other type of part. */
  readonly value: string;
  readonly modifier: Modifier;
  readonly name: string;
  readonly prefix: string;
  readonly suffix: string;
  /** Where in the pattern an error in the part's regular expression is reported. */
  readonly index: number;
}

export const isOptional = (part: Part): boolean => part.modifier === "?" || part.modifier === "*";
export const isRepeated = (part: Part): boolean => part.modifier === "+" || part.modifier === "*";

const FULL_WILDCARD = ".*";

/** Fixed text with its escapes resolved, and where it starts in the pattern. */
interface Text {
  readonly value: string;
  readonly index: number;
}

const NO_TEXT: Text = { value: "", index: 0 };

function join(first: Text, second: Text): Text {
  return first.value === "" ? second : { value: first.value + second.value, index: first.index };
}

class Parser {
  readonly #syntax: Syntax;
  readonly #fail: Fail;
  readonly #tokens: Token[];
  #position = 0;
  readonly #parts: Part[] = [];
  readonly #names = new Set<string>();
  #unnamedGroups = 0;
  /** Fixed text is collected before it is canonicalized, because what it becomes depends on all of it. */
  #pendingText = NO_TEXT;

  constructor(input: string, syntax: Syntax, fail: Fail) {
    this.#syntax = syntax;
    this.#fail = fail;
    this.#tokens = tokenize(input, fail);
  }

  parse(): Part[] {
    while (this.#parseNext());
    this.#flushText();
    const { type, index } = this.#tokens[this.#position]!;
    return type === "end" ? this.#parts : this.#fail(type === "close" ? "unopened-brace" : "nothing-to-modify", index);
  }

  /** Reads a character, a group or a pair of braces, and says whether there was one. */
  #parseNext(): boolean {
    const character = this.#take("char");
    const name = this.#take("name");
    const expression = this.#takeExpression(name);
    if (name ?? expression) {
      const isPrefix = character?.value === this.#syntax.prefix;
      if (character && !isPrefix) this.#appendText(character);
      this.#addGroup(isPrefix ? character : NO_TEXT, name, expression, NO_TEXT);
      return true;
    }
    const token = character ?? this.#take("escaped-char") ?? this.#take("open");
    if (token?.type === "open") this.#parseBraces(token);
    else if (token) this.#appendText(token);
    return token !== undefined;
  }

  #parseBraces(open: Token): void {
    const prefix = this.#takeText();
    const name = this.#take("name");
    const expression = this.#takeExpression(name);
    const suffix = this.#takeText();
    const { type, index } = this.#tokens[this.#position++]!;
    if (type === "end") this.#fail("unclosed-brace", open.index);
    if (type !== "close") this.#fail("unexpected-in-braces", index);
    if (name ?? expression) return this.#addGroup(prefix, name, expression, suffix);
    const modifier = this.#takeModifier();
    if (modifier === "") return this.#appendText(prefix);
    this.#flushText();
    this.#addText(prefix, modifier);
  }

  #take(type: TokenType): Token | undefined {
    return this.#tokens[this.#position]!.type === type ? this.#tokens[this.#position++] : undefined;
  }

  /** Takes a group's `(…)` or `*`. After a name, as in `:path*`, the asterisk is a modifier and is not taken. */
  #takeExpression(name: Token | undefined): Token | undefined {
    return this.#take("regexp") ?? (name ? undefined : this.#take("asterisk"));
  }

  #takeModifier(): Modifier {
    return ((this.#take("other-modifier") ?? this.#take("asterisk"))?.value ?? "") as Modifier;
  }

  #takeText(): Text {
    let text = NO_TEXT;
    for (let token; (token = this.#take("char") ?? this.#take("escaped-char")); ) text = join(text, token);
    return text;
  }

  #canonicalize({ value, index }: Text): string {
    return value === "" ? "" : (this.#syntax.canonicalize(value) ?? this.#fail("invalid-text", index));
  }

  #appendText(text: Text): void {
    this.#pendingText = join(this.#pendingText, text);
  }

  #flushText(): void {
    this.#addText(this.#pendingText, "");
    this.#pendingText = NO_TEXT;
  }

  #addText(text: Text, modifier: Modifier): void {
    if (text.value === "") return;
    const value = this.#canonicalize(text);
    this.#parts.push({ type: "fixed-text", value, modifier, name: "", prefix: "", suffix: "", index: text.index });
  }

  /** @see https://urlpattern.spec.whatwg.org/#add-a-part */
  #addGroup(prefix: Text, nameToken: Token | undefined, expression: Token | undefined, suffix: Text): void {
    this.#flushText();
    const { delimiter } = this.#syntax;
    const segmentWildcard = delimiter === "" ? "[^]+?" : `[^\\${delimiter}]+?`;
    const value = expression?.type === "asterisk" ? FULL_WILDCARD : (expression?.value ?? segmentWildcard);
    const name = nameToken?.value ?? `${this.#unnamedGroups++}`;
    if (this.#names.has(name)) this.#fail("duplicate-name", nameToken!.index);
    this.#names.add(name);
    this.#parts.push({
      type: value === segmentWildcard ? "segment-wildcard" : value === FULL_WILDCARD ? "full-wildcard" : "regexp",
      value,
      modifier: this.#takeModifier(),
      name,
      prefix: this.#canonicalize(prefix),
      suffix: this.#canonicalize(suffix),
      index: (expression ?? nameToken)!.index,
    });
  }
}

export function parseParts(input: string, syntax: Syntax, fail: Fail): Part[] {
  return new Parser(input, syntax, fail).parse();
}
