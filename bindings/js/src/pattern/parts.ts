// https://urlpattern.spec.whatwg.org/#parse-a-pattern-string

import type { Fail } from "./error.js";
import { type Token, type TokenType, tokenize } from "./tokenizer.js";

/** How one component's pattern is read. */
export interface Syntax {
  /** The character that a plain `:name` stops at, or the empty string. */
  readonly delimiter: string;
  /** The character that belongs to a group right after it, or the empty string. */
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
  /** Where the part starts in the pattern. */
  readonly index: number;
}

export const isOptional = (part: Part): boolean => part.modifier === "?" || part.modifier === "*";
export const isRepeated = (part: Part): boolean => part.modifier === "+" || part.modifier === "*";

const FULL_WILDCARD = ".*";

class Parser {
  readonly #syntax: Syntax;
  readonly #fail: Fail;
  readonly #tokens: Token[];
  #position = 0;
  readonly #parts: Part[] = [];
  readonly #names = new Set<string>();
  #unnamedGroups = 0;
  /** Fixed text is collected before it is canonicalized, because what it becomes depends on all of it. */
  #pendingText = "";
  #pendingIndex = 0;

  constructor(input: string, syntax: Syntax, fail: Fail) {
    this.#syntax = syntax;
    this.#fail = fail;
    this.#tokens = tokenize(input, fail);
  }

  parse(): Part[] {
    for (;;) {
      const { index } = this.#tokens[this.#position]!;
      const character = this.#take("char")?.value ?? "";
      const name = this.#take("name");
      const expression = this.#takeExpression(name);
      if (name ?? expression) {
        const isPrefix = character === this.#syntax.prefix;
        if (!isPrefix) this.#appendText(character, index);
        this.#addGroup(isPrefix ? character : "", name, expression, "", index);
      } else if (character !== "") this.#appendText(character, index);
      else if (this.#take("open")) this.#parseBraces(index);
      else {
        const escaped = this.#take("escaped-char");
        if (escaped) {
          this.#appendText(escaped.value, index);
          continue;
        }
        this.#flushText();
        return this.#take("end") ? this.#parts : this.#fail("unexpected-token", index);
      }
    }
  }

  #parseBraces(index: number): void {
    const prefix = this.#takeText();
    const name = this.#take("name");
    const expression = this.#takeExpression(name);
    const suffix = this.#takeText();
    if (!this.#take("close")) this.#fail("unclosed-group", this.#tokens[this.#position]!.index);
    if (name ?? expression) return this.#addGroup(prefix, name, expression, suffix, index);
    const modifier = this.#takeModifier();
    if (modifier === "") return this.#appendText(prefix, index);
    this.#flushText();
    this.#addText(prefix, modifier, index);
  }

  #take(type: TokenType): Token | undefined {
    return this.#tokens[this.#position]!.type === type ? this.#tokens[this.#position++] : undefined;
  }

  /** An asterisk after a name is left alone, because there it is a modifier. */
  #takeExpression(name: Token | undefined): Token | undefined {
    return this.#take("regexp") ?? (name ? undefined : this.#take("asterisk"));
  }

  #takeModifier(): Modifier {
    return ((this.#take("other-modifier") ?? this.#take("asterisk"))?.value ?? "") as Modifier;
  }

  #takeText(): string {
    let text = "";
    for (let token; (token = this.#take("char") ?? this.#take("escaped-char")); ) text += token.value;
    return text;
  }

  #canonicalize(text: string, index: number): string {
    return text === "" ? "" : (this.#syntax.canonicalize(text) ?? this.#fail("invalid-text", index));
  }

  #appendText(text: string, index: number): void {
    if (this.#pendingText === "") this.#pendingIndex = index;
    this.#pendingText += text;
  }

  #flushText(): void {
    this.#addText(this.#pendingText, "", this.#pendingIndex);
    this.#pendingText = "";
  }

  #addText(text: string, modifier: Modifier, index: number): void {
    if (text === "") return;
    this.#parts.push({ type: "fixed-text", value: this.#canonicalize(text, index), modifier, name: "", prefix: "", suffix: "", index });
  }

  /** @see https://urlpattern.spec.whatwg.org/#add-a-part */
  #addGroup(prefix: string, nameToken: Token | undefined, expression: Token | undefined, suffix: string, index: number): void {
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
      prefix: this.#canonicalize(prefix, index),
      suffix: this.#canonicalize(suffix, index),
      index: (nameToken ?? expression)!.index,
    });
  }
}

export function parseParts(input: string, syntax: Syntax, fail: Fail): Part[] {
  return new Parser(input, syntax, fail).parse();
}
