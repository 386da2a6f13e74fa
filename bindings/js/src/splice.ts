// A shortcut for the setters of an `http:` or `https:` URL, which puts the value straight into the href. If a value needs more
// than percent-encoding, as the path `/a/../b` does, it gives `null`, and the caller uses the WebAssembly module's setter.
// `test/package/restated.test.js` compares the two.

import { EncodeSet, Setter } from "../generated/facts.js";
import { parse } from "./core.js";
import { Failure } from "./failure.js";
import { type Parsed, isHttp, withNewEnd } from "./parsed.js";
import { type Escapes, escapesFor, percentEncode } from "./percent.js";
import { HARMLESS_LENGTH, copyOf } from "./retention.js";

let sets: { path: Escapes; query: Escapes; fragment: Escapes } | undefined;

/** A tab, a newline, a backslash, or what may start a dot segment. */
const NEEDS_THE_PARSER = /[\t\n\r\\]|\/(?:\.|%2e)/i;

/** A host and perhaps a port, with nothing that could end them early. */
const ONLY_HOST_AND_PORT = /^[\w.-]+(?::\d+)?$/;

/**
 * Sets the host by putting `value` into the href and parsing the result. That is one call into the module, where its setter takes
 * two. It gives `null` if the result does not parse, since the setter may still use part of the value, as of `a:99999`.
 */
function withHost({ href, hostStart, hostEnd, pathStart }: Parsed, setter: Setter, value: string): Parsed | null {
  const hasPort = value.includes(":");
  if (!ONLY_HOST_AND_PORT.test(value) || (hasPort && setter === Setter.Hostname)) return null;
  const result = parse(copyOf(href.slice(0, hostStart) + value + href.slice(hasPort ? pathStart : hostEnd)));
  return result instanceof Failure ? null : result;
}

export function setBySplicing(url: Parsed, setter: Setter, value: string): Parsed | null {
  const { href, pathStart, pathEnd, queryEnd } = url;
  if (href.length + value.length > HARMLESS_LENGTH || value === "" || !isHttp(url)) return null;
  if (setter === Setter.Host || setter === Setter.Hostname) return withHost(url, setter, value);
  const isSpliceable = setter === Setter.Pathname || setter === Setter.Search || setter === Setter.Hash;
  if (!isSpliceable || NEEDS_THE_PARSER.test(value)) return null;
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
