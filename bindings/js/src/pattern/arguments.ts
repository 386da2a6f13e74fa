// Converts arguments as Web IDL does. https://webidl.spec.whatwg.org/#js-dictionary

import { isObject, toUSVString } from "../webidl.js";
import type { URLPatternInit, URLPatternInput, URLPatternOptions } from "./types.js";

/** Web IDL reads the members of a dictionary in alphabetical order, and a getter can tell. */
const INIT_MEMBERS = ["baseURL", "hash", "hostname", "password", "pathname", "port", "protocol", "search", "username"] as const;

/** Whether Web IDL picks a dictionary for this value where a string would do too. */
export function isDictionary(value: unknown): value is object | null | undefined {
  return value === undefined || value === null || isObject(value);
}

export function toInput(value: unknown): URLPatternInput {
  if (!isDictionary(value)) return toUSVString(value);
  const init: URLPatternInit = {};
  for (const name of INIT_MEMBERS) {
    const member = (value as URLPatternInit | null | undefined)?.[name];
    if (member !== undefined) init[name] = toUSVString(member);
  }
  return init;
}

export function toBase(value: unknown): string | undefined {
  return value === undefined ? undefined : toUSVString(value);
}

export function toIgnoreCase(options: unknown): boolean {
  if (!isDictionary(options)) throw new TypeError("the options of a URLPattern must be an object");
  return Boolean((options as URLPatternOptions | null | undefined)?.ignoreCase);
}
