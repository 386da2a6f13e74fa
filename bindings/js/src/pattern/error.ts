import type { ComponentName } from "./types.js";

const MESSAGES = {
  "trailing-backslash": "a backslash has nothing to escape",
  "missing-name": "a colon must start a group's name; write \\: for the colon itself",
  "unclosed-regexp": "a regular expression has no closing parenthesis",
  "invalid-regexp": "a regular expression must be ASCII and valid under the v flag, and have no unnamed capturing group",
  "unclosed-group": "a brace must be closed after some text, at most one group, and more text",
  "unexpected-token": "a modifier or a closing brace has no group before it; write a backslash before it for the character itself",
  "duplicate-name": "two groups have the same name",
  "invalid-text": "the text cannot be part of this component of a URL",
  "missing-base": "a pattern string with no protocol needs a base URL",
  "invalid-base": "the base URL does not parse",
  "too-long": "a pattern can have 16,384 bytes of UTF-8, as written and as normalized",
};

/** The `TypeError` that a bad pattern throws. */
export interface InvalidURLPatternError extends TypeError {
  code: "ERR_INVALID_URL_PATTERN";
  /** What is wrong, such as `"duplicate-name"`. */
  kind: string;
  /** The component at fault, or `null` if the fault is in the base URL or in a constructor string as a whole. */
  component: ComponentName | null;
  /** The index of the fault in the string that was given: the constructor string, the component, or the base URL. */
  offset: number;
}

/** @internal */
export type ErrorKind = keyof typeof MESSAGES;

/**
 * Throws the error for a fault at an index of the text that is being read.
 * @internal
 */
export type Fail = (kind: ErrorKind, offset: number, cause?: unknown) => never;

/** @internal */
export function patternError(kind: ErrorKind, component: ComponentName | null, offset: number, cause?: unknown): InvalidURLPatternError {
  const message = `Invalid ${component ?? "URL"} pattern: ${MESSAGES[kind]} (${kind} at index ${offset})`;
  const error = new TypeError(message, cause === undefined ? undefined : { cause });
  return Object.assign(error, { code: "ERR_INVALID_URL_PATTERN" as const, kind, component, offset });
}
