// The setters for the path, the query and the fragment, where they only encode their value and put it in its place.
// Any other case gives `null`, and goes to the WebAssembly module. `test/package/restated.test.js` compares the two.

import { EncodeSet, Setter } from "../generated/facts.js";
import { type Parsed, isHttp, withNewEnd } from "./parsed.js";
import { type Escapes, escapesFor, percentEncode } from "./percent.js";
import { HARMLESS_LENGTH } from "./retention.js";

let sets: { path: Escapes; query: Escapes; fragment: Escapes } | undefined;

/** A tab, a newline, a backslash, or what may start a dot segment. */
const NEEDS_THE_PARSER = /[\t\n\r\\]|\/(?:\.|%2e)/i;

export function setBySplicing(url: Parsed, setter: Setter, value: string): Parsed | null {
  const { href, pathStart, pathEnd, queryEnd } = url;
  const isSpliceable = setter === Setter.Pathname || setter === Setter.Search || setter === Setter.Hash;
  if (!isSpliceable || href.length + value.length > HARMLESS_LENGTH || value === "") return null;
  if (!isHttp(url) || NEEDS_THE_PARSER.test(value)) return null;
  sets ??= { path: escapesFor(EncodeSet.Path), query: escapesFor(EncodeSet.SpecialQuery), fragment: escapesFor(EncodeSet.Fragment) };

  if (setter === Setter.Hash) {
    return withNewEnd(url, href.slice(0, queryEnd) + (value.startsWith("#") ? "" : "#") + percentEncode(value, sets.fragment), pathEnd, queryEnd);
  }
  if (setter === Setter.Search) {
    const start = href.slice(0, pathEnd) + (value.startsWith("?") ? "" : "?") + percentEncode(value, sets.query);
    return withNewEnd(url, start + href.slice(queryEnd), pathEnd, start.length);
  }
  if (!value.startsWith("/")) return null;
  const start = url.sliceSource.slice(0, pathStart) + percentEncode(value, sets.path);
  return withNewEnd(url, pathEnd === href.length ? start : start + href.slice(pathEnd), start.length, start.length + queryEnd - pathEnd);
}
