// Turns what is to be matched into canonical components, or into `null` if it is no URL.
// https://urlpattern.spec.whatwg.org/#url-pattern-match

import { parse } from "../core.js";
import { Failure } from "../failure.js";
import { fragmentOf, pathOf, queryOf } from "../parsed.js";
import {
  SPECIAL_SCHEMES, canonicalHash, canonicalHostname, canonicalOpaquePathname, canonicalPassword, canonicalPathname,
  canonicalPort, canonicalProtocol, canonicalSearch, canonicalUsername,
} from "./canonicalize.js";
import { completeComponent, inheritedComponents, textsOf } from "./init.js";
import { type ComponentName, HOSTNAME, type Texts, type URLPatternInit, type URLPatternInput } from "./types.js";

function textsOfInit(init: URLPatternInit): Texts | null {
  const parsed = init.baseURL === undefined ? undefined : parse(init.baseURL);
  if (parsed instanceof Failure) return null;
  const base = parsed;
  const inherited = base && inheritedComponents(init, base, "url");

  function read(name: ComponentName, canonicalize: (text: string) => string | null): string | null {
    const given = init[name];
    if (given === undefined) return inherited?.[name] ?? "";
    const text = completeComponent(name, given, base, "url");
    return text === "" ? "" : canonicalize(text);
  }

  const protocol = read("protocol", canonicalProtocol);
  if (protocol === null) return null;
  const texts = [
    protocol,
    read("username", canonicalUsername),
    read("password", canonicalPassword),
    read("hostname", canonicalHostname),
    read("port", (port) => canonicalPort(port, protocol)),
    read("pathname", protocol === "" || SPECIAL_SCHEMES.includes(protocol) ? canonicalPathname : canonicalOpaquePathname),
    read("search", canonicalSearch),
    read("hash", canonicalHash),
  ] as const;
  return texts.includes(null) ? null : (texts as Texts);
}

/** @throws A `TypeError` if components come with a base that is not among them. */
export function textsOfInput(input: URLPatternInput, base: string | undefined): Texts | null {
  if (typeof input === "string") {
    const url = parse(input, base);
    return url instanceof Failure ? null : textsOf(url);
  }
  if (base !== undefined) throw misplacedBaseError();
  return textsOfInit(input);
}

export function misplacedBaseError(): TypeError {
  return new TypeError("a base URL can only follow a string; with components, give it as their baseURL");
}

/**
 * Reads the target of an HTTP request. One that starts with a slash has no host, even if a second slash follows.
 * Any other must be a whole URL with a host, as a proxy gets it.
 *
 * @see https://www.rfc-editor.org/rfc/rfc9112#section-3.2
 */
export function textsOfTarget(target: string): Texts | null {
  if (!target.startsWith("/")) {
    // The parser would also find a host in `http:80`, which is the target of a `CONNECT`.
    const texts = target.startsWith("://", target.indexOf(":")) ? textsOfInput(target, undefined) : null;
    return texts?.[HOSTNAME] ? texts : null;
  }
  // The last `#` keeps the parser from trimming spaces. If the target has a fragment, it becomes the end of that.
  const url = parse(`http://h${target}#`);
  return url instanceof Failure ? null : ["", "", "", "", "", pathOf(url), queryOf(url) ?? "", fragmentOf(url)!.slice(0, -1)];
}
