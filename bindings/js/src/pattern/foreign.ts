// Reads a `URLPattern` that another entry of the package, or the runtime, has made.

import { CONTENT } from "../comparison.js";
import type { URLPatternInit } from "./types.js";

export const COMPONENTS = ["protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"] as const;

/**
 * Gives the arguments that make the same pattern again, or `undefined` if `value` is no `URLPattern`.
 * @throws A `TypeError` for a pattern that is not whurl's, since nothing tells whether that ignores case.
 */
export function argumentsOfPattern(value: object): [URLPatternInit, { ignoreCase: boolean }] | undefined {
  const content = (value as { [CONTENT]?: { patterns?: string[]; ignoreCase: boolean } })[CONTENT];
  if (content?.patterns === undefined) {
    if (!("exec" in value && "pathname" in value)) return undefined;
    throw new TypeError("a URLPattern that is not whurl's does not tell its options; make it with the URLPattern of whurl/pattern");
  }
  // The constructor drops a `#` at the start of `hash`, and a `port` that is the protocol's default. A backslash keeps them.
  const entries = content.patterns.map((text, place) => {
    const name = COMPONENTS[place]!;
    return [name, (name === "hash" && text.startsWith("#")) || (name === "port" && /^\d/.test(text)) ? `\\${text}` : text];
  });
  return [Object.fromEntries(entries) as URLPatternInit, { ignoreCase: content.ignoreCase }];
}
