// Reads the target of an HTTP request, in the one spelling that it is matched in. `src/pattern/request.rs` has the same
// rules, and the comparison of the two implementations holds them together.

import { EncodeSet } from "../../generated/facts.js";
import { parse } from "../core.js";
import { Failure } from "../failure.js";
import { CompiledPattern } from "./compiled.js";
import type { Component } from "./component.js";
import { textsOf } from "./init.js";
import { PATHNAME, type PerComponent, type Texts } from "./types.js";

const SEARCH = PATHNAME + 1;

/** Decodes the escapes whose characters are `needless`, and puts the others in upper case. A stray `%` becomes `%25`. */
function respell(text: string, isNeedless: (character: string) => boolean): string {
  if (!text.includes("%")) return text;
  return text.replace(/%([\da-f]{2})?/gi, (escape, digits: string | undefined) => {
    if (digits === undefined) return "%25";
    const character = String.fromCharCode(parseInt(digits, 16));
    return isNeedless(character) ? character : escape.toUpperCase();
  });
}

const respellPath = (text: string): string => respell(text, (it) => /[^\0- \x7f-\xff%/\\]/.test(it) && !EncodeSet.Path.includes(it));
const respellQuery = (text: string): string => respell(text, (it) => /[\w.~-]/.test(it));

/**
 * A target that starts with a slash has no host, even if a second slash follows. Any other must be a whole URL with a
 * host and no credentials, as a proxy gets it.
 *
 * @see https://www.rfc-editor.org/rfc/rfc9112#section-3.2
 */
export function textsOfTarget(target: string): Texts | null {
  const isPath = target.startsWith("/");
  // The parser would drop or encode these characters, and would find a host in `http:80` and in `http:///a`.
  if (/[\0- \x7f#]/.test(target) || !(isPath || /^[^:]+:\/\/[^/\\?@]+(?:[/\\?]|$)/.test(target))) return null;
  const url = parse(isPath ? `http://h${target}` : target);
  if (url instanceof Failure) return null;
  const [protocol, username, password, hostname, port, pathname, search] = textsOf(url);
  if (hostname === "" || username !== "" || password !== "") return null;
  const [path, query] = [respellPath(pathname), respellQuery(search)];
  return isPath ? ["", "", "", "", "", path, query, ""] : [protocol, "", "", hostname, port, path, query, ""];
}

/** The pattern that requests are matched against. A request never has `%7E`, so for `/%7Eada` that is `/~ada`. */
export function forRequests(pattern: CompiledPattern): CompiledPattern {
  const respelled = (component: Component, place: number) =>
    (place === PATHNAME ? component.respelled(respellPath) : place === SEARCH ? component.respelled(respellQuery) : component);
  const components = pattern.components.map(respelled) as unknown as PerComponent<Component>;
  return components.every((component, place) => component === pattern.components[place]) ? pattern : new CompiledPattern(components);
}
