import type { ComponentName } from "./types.js";

/**
 * The kinds are those of the Rust library, and two more. Rust has no `invalid-base`, since it takes a base URL that is
 * parsed already, and no `regexp-too-complex`, which is a limit of the JavaScript engine.
 */
const MESSAGES = {
  "nothing-to-escape": "a backslash needs a character after it",
  "missing-name": "a colon starts the name of a group; for a colon itself, write `\\:`",
  "duplicate-name": "an earlier group has this name",
  "unclosed-parenthesis": "this `(` has no `)`; for a parenthesis itself, write `\\(`",
  "empty-regexp": "the parentheses need a regular expression between them",
  "non-ASCII-regexp": "a regular expression must be ASCII, since it is matched against percent-encoded text",
  "nested-capture": "a group inside a regular expression must not capture, so start it with `(?:`",
  "invalid-regexp": "this is not a regular expression with the `v` flag",
  "regexp-too-complex": "the regular expression has over 4,000 quantifiers, or is otherwise too large for the JavaScript engine",
  "unclosed-brace": "this `{` has no `}`",
  "unopened-brace": "this `}` has no `{`",
  "unexpected-in-braces": "braces can hold only text and one group, and a modifier goes after them",
  "nothing-to-modify": "a `?` or `+` must follow a group or a `}`; for the character itself, put a backslash before it",
  "invalid-text": "no URL can have this text there",
  "missing-protocol": "a pattern string needs a protocol or a base URL",
  "invalid-base": "the base URL does not parse",
  "too-long": "a pattern can have 16 KiB of UTF-8, both as written and as normalized",
};

/** @internal */
export const QUESTION_MARK_IN_GROUP =
  "a group cannot start with `?`; a named group is written as `:id(\\d+)`, and one with no name as `(\\d+)`";

/** The `TypeError` that a bad pattern throws. */
export interface InvalidURLPatternError extends TypeError {
  code: "ERR_INVALID_URL_PATTERN";
  /** What is wrong, such as `"duplicate-name"`. */
  kind: PatternErrorKind;
  /** The component at fault, or `null` if the fault is in the base URL or in a constructor string as a whole. */
  component: ComponentName | null;
  /** The index of the fault in the constructor string or the component that was given, or `null` if it has no place there. */
  offset: number | null;
}

/** What can be wrong with a pattern. Later versions may add kinds. */
export type PatternErrorKind = keyof typeof MESSAGES;

/**
 * Throws the error for a fault at an index of the text that is being read.
 * @internal
 */
export type Fail = (kind: PatternErrorKind, offset: number | null, cause?: unknown, message?: string) => never;

/** @internal */
export function patternError(
  kind: PatternErrorKind, component: ComponentName | null, offset: number | null, cause?: unknown, words: string = MESSAGES[kind],
): InvalidURLPatternError {
  const message = `Invalid ${component ?? "URL"} pattern: ${words} (${offset === null ? kind : `${kind} at index ${offset}`})`;
  const error = new TypeError(message, cause === undefined ? undefined : { cause });
  return Object.assign(error, { code: "ERR_INVALID_URL_PATTERN" as const, kind, component, offset });
}
