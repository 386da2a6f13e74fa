// Turns what is to be matched into canonical components, or into `null` if it is no URL.
// https://urlpattern.spec.whatwg.org/#url-pattern-match

import { parse } from "../core.js";
import { Failure } from "../failure.js";
import {
  SPECIAL_SCHEMES, canonicalHash, canonicalHostname, canonicalOpaquePathname, canonicalPassword, canonicalPathname,
  canonicalPort, canonicalProtocol, canonicalSearch, canonicalUsername,
} from "./canonicalize.js";
import { completeComponent, inheritedComponents, textsOf } from "./init.js";
import type { ComponentName, Texts, URLPatternInit, URLPatternInput } from "./types.js";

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
