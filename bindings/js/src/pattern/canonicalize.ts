// Gives a piece of a component as a URL would have it, or `null` if no URL can. The URL parser does the work.
// https://urlpattern.spec.whatwg.org/#canon-encoding-callbacks

import { Setter } from "../../generated/facts.js";
import { Override } from "../../generated/parser.js";
import { parse, parseWithOverride, set } from "../core.js";
import { Failure } from "../failure.js";
import { type Parsed, fragmentOf, hostnameOf, passwordOf, pathOf, portOf, protocolOf, queryOf, usernameOf } from "../parsed.js";

/** @see https://url.spec.whatwg.org/#special-scheme */
export const SPECIAL_SCHEMES = ["https", "http", "wss", "ws", "ftp", "file"];

const AFTER_SCHEME = "://dummy.invalid/";
const DUMMY_URL = `https${AFTER_SCHEME}`;

function parseInto(href: string, override: Override, text: string): Parsed | null {
  const { url, isOk } = parseWithOverride(href, override, text);
  return isOk ? url : null;
}

export function canonicalProtocol(text: string): string | null {
  const url = parse(text + AFTER_SCHEME);
  return url instanceof Failure ? null : protocolOf(url).slice(0, -1);
}

export function canonicalUsername(text: string): string {
  return usernameOf(set(DUMMY_URL, Setter.Username, text));
}

export function canonicalPassword(text: string): string {
  return passwordOf(set(DUMMY_URL, Setter.Password, text));
}

export function canonicalHostname(text: string): string | null {
  const url = parseInto(DUMMY_URL, Override.Hostname, text);
  return url && hostnameOf(url);
}

export function canonicalIPv6Hostname(text: string): string | null {
  return /[^\da-fA-F[\]:]/.test(text) ? null : text.toLowerCase();
}

/**
 * Gives a port as a URL would have it, which is `""` for the default port of `protocol`. With no protocol, 443 is kept. The
 * standard would drop it, but only because its dummy URL is `https`.
 */
export function canonicalPort(text: string, protocol = ""): string | null {
  const hasDefaultPort = protocol !== "file" && SPECIAL_SCHEMES.includes(protocol);
  const url = parseInto((hasDefaultPort ? protocol : "dummy") + AFTER_SCHEME, Override.Port, text);
  return url && portOf(url);
}

export function canonicalPathname(text: string): string | null {
  // The parser would put a slash before a piece that has none, and could take the piece's start for a dot segment.
  const padding = text.startsWith("/") ? "" : "/-";
  const url = parseInto(DUMMY_URL, Override.PathStart, padding + text);
  return url && pathOf(url).slice(padding.length);
}

export function canonicalOpaquePathname(text: string): string | null {
  // The first dash keeps a slash from starting a list of segments, and the last keeps spaces from being trimmed.
  const url = parse(`dummy:-${text}-`);
  if (url instanceof Failure) return null;
  const endsInPath = url.pathEnd === url.href.length;
  return pathOf(url).slice(1, endsInPath ? -1 : undefined);
}

export function canonicalSearch(text: string): string | null {
  const url = parseInto(DUMMY_URL, Override.Query, text);
  return url && queryOf(url);
}

export function canonicalHash(text: string): string | null {
  const url = parseInto(DUMMY_URL, Override.Fragment, text);
  return url && fragmentOf(url);
}
