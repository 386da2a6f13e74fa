// Reads the target of an HTTP request, and normalizes its escapes, so that `/%61dmin` cannot slip past the route `/admin`.
// `src/pattern/request.rs` has the same rules, and a generated test compares the two.

import { parse } from "../core.js";
import { Failure } from "../failure.js";
import { CompiledPattern } from "./compiled.js";
import type { Component, Groups } from "./component.js";
import { textsOf } from "./init.js";
import type { Part } from "./parts.js";
import { PATHNAME, type PerComponent, type Texts } from "./types.js";

const SEARCH = PATHNAME + 1;

/** Decodes the escapes of unreserved characters, and puts the others in upper case. A stray `%` becomes `%25`. */
function normalizeEscapes(text: string): string {
  if (!text.includes("%")) return text;
  return text.replace(/%([\da-f]{2})?/gi, (escape, digits: string | undefined) => {
    if (digits === undefined) return "%25";
    const character = String.fromCharCode(parseInt(digits, 16));
    return /[\w.~-]/.test(character) ? character : escape.toUpperCase();
  });
}

/**
 * Gives the components of a request's target, or `null` if it is not valid. One that starts with a slash has no host, even
 * `//a/b`. Any other must be a whole URL with a host and no credentials, as a proxy gets it.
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
  const [path, query] = [normalizeEscapes(pathname), normalizeEscapes(search)];
  return isPath ? ["", "", "", "", "", path, query, ""] : [protocol, "", "", hostname, port, path, query, ""];
}

/** The characters other than the unreserved that a path can have with or without an escape. */
const EITHER_WAY = /[!$&'()*+,;=:@[\]|]|%(?:2[146-9A-C]|3[ABD]|40|5[BD]|7C)/;
/** A segment such as `c++` is matched by a group whose name starts with this, so that it can be left out of the results. */
const HIDDEN = "$\u200D";

/** A regular expression that matches a segment with or without its optional escapes: for `a+`, both `a+` and `a%2B`. */
function eitherWay(segment: string): string {
  return segment.replace(new RegExp(`(${EITHER_WAY.source})|.`, "g"), (text, choice: string | undefined) => {
    const hex = text.slice(1) || text.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0");
    return choice === undefined ? `\\x${hex}` : `(?:\\x${hex}|%${hex})`;
  });
}

/**
 * Makes a segment such as `c++` match `c%2B%2B` too, since both name one folder. A segment with a group stays as it is: in
 * `:a,:b`, an escaped comma belongs to a value.
 */
function withOptionalEscapes(parts: readonly Part[]): Part[] {
  return parts.flatMap((part, index) => {
    if (part.type !== "fixed-text" || part.modifier !== "" || !EITHER_WAY.test(part.value)) return part;
    const next = parts[index + 1];
    const endsSegment = next === undefined || (next.type === "fixed-text" ? next.value : next.prefix).startsWith("/");
    return part.value.split(/(?=\/)/).map((segment, place, all): Part => (
      segment.startsWith("/") && EITHER_WAY.test(segment) && (endsSegment || place < all.length - 1)
        ? { ...part, type: "regexp", name: `${HIDDEN}${index}_${place}`, prefix: "/", value: eitherWay(segment.slice(1)) }
        : { ...part, value: segment }
    ));
  });
}

/** Adapts a pattern to requests, whose escapes have been normalized. For example, the pattern `/%7Eada` becomes `/~ada`. */
export function forRequests(pattern: CompiledPattern): CompiledPattern {
  const components = pattern.components.map((component, place) => {
    if ((place !== PATHNAME && place !== SEARCH) || component.isWildcard) return component;
    const parts = component.parts.map((part) => (
      part.type === "fixed-text" ? { ...part, value: normalizeEscapes(part.value) } : { ...part, prefix: normalizeEscapes(part.prefix), suffix: normalizeEscapes(part.suffix) }
    ));
    return component.withParts(place === PATHNAME ? withOptionalEscapes(parts) : parts);
  }) as unknown as PerComponent<Component>;
  return components.every((component, place) => component === pattern.components[place]) ? pattern : new CompiledPattern(components);
}

/** Removes the groups that {@link forRequests} has added. */
export function withoutHiddenGroups(groups: Groups): Groups {
  return Object.fromEntries(Object.entries(groups).filter(([name]) => !name.startsWith(HIDDEN)));
}
