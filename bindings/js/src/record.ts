// The standard's URL record as a plain object, and its serializers.

import parser from "#wasm/parser";
import * as core from "./core.js";
import { type Exchange, ReplyReader } from "./exchange.js";
import { type Module, withInstance } from "./instance.js";
import { checkLength } from "./limits.js";
import {
  type Parsed, fragmentOf, hasHost, hostnameOf, passwordOf, pathOf, portOf, protocolOf, queryOf, usernameOf,
} from "./parsed.js";
import { HARMLESS_LENGTH } from "./retention.js";
import { domainToASCII } from "./domain.js";

/** A domain, an opaque host or the empty host; an IPv4 address; or the eight pieces of an IPv6 address. */
export type Host = string | number | number[];

/** @see https://url.spec.whatwg.org/#concept-url */
export interface URLRecord {
  scheme: string;
  username: string;
  password: string;
  host: Host | null;
  port: number | null;
  /** The segments, or one string for an opaque path. */
  path: string[] | string;
  query: string | null;
  fragment: string | null;
}

/**
 * Throws unless `url` is a URL record. A `URL` or a string in its place would give a wrong answer or an unclear error.
 * @internal
 */
export function checkRecord(url: URLRecord, field: keyof URLRecord, argument = "url"): void {
  if ((url as URLRecord | null)?.[field] === undefined) throw new TypeError(`${argument} must be a URL record, such as parseURL gives`);
}

/** @internal */
export function recordOf(url: Parsed): URLRecord {
  const path = pathOf(url);
  const port = portOf(url);
  return {
    scheme: url.href.slice(0, url.protocolEnd - 1),
    username: usernameOf(url),
    password: passwordOf(url),
    host: hasHost(url) ? recordHostOf(url) : null,
    port: port === "" ? null : Number(port),
    path: hasHost(url) || path.startsWith("/") ? path.split("/").slice(1) : path,
    query: queryOf(url),
    fragment: fragmentOf(url),
  };
}

function recordHostOf(url: Parsed): Host {
  const hostname = hostnameOf(url);
  // The module decides whether a host is an IP address. Skip that call for text that cannot be one.
  if (!/^(\[.*|[\d.]{7,15})$/.test(hostname)) return hostname;
  return withInstance(parser, (exchange) => {
    exchange.wasm.address(exchange.write(`${protocolOf(url)}//${hostname}`));
    const numbers = [];
    for (const reply = new ReplyReader(exchange); !reply.isFinished; ) numbers.push(reply.number());
    return numbers.length > 1 ? numbers : (numbers[0] ?? hostname);
  });
}

/**
 * Gives `host`, or `earlier` if that is the same IPv6 address. jsdom compares hosts by identity, as in `pushState`.
 * @internal
 */
export function sharedHost(host: Host | null, earlier: Host | null | undefined): Host | null {
  return Array.isArray(host) && Array.isArray(earlier) && `${host}` === `${earlier}` ? earlier : host;
}

/**
 * Loads `base`, if there is one, into `module`, and runs `operation` on that instance.
 * @internal
 */
export function withBaseLoaded<T>(module: Module, base: URLRecord | null | undefined, operation: (exchange: Exchange, hasBase: boolean) => T): T {
  if (!base) return withInstance(module, (exchange) => operation(exchange, false));
  checkRecord(base, "scheme", "baseURL");
  const href = serializeURL(base, true);
  return withInstance(module, (exchange) => {
    core.loadHref(exchange, href);
    return operation(exchange, true);
  });
}

/**
 * Applies `changes`, which come from parsing `input`, or throws if the URL would be too long. The module cannot check that, since
 * it sees only part of the record. Measuring walks the whole path, so it is skipped if `input` is short.
 * @internal
 */
export function changeRecord(url: URLRecord, changes: Partial<URLRecord>, input: string): void {
  if (input.length > HARMLESS_LENGTH) checkLength(serializeURL({ ...url, ...changes }).length);
  Object.assign(url, changes);
}

/** @see https://url.spec.whatwg.org/#concept-url-serializer */
export function serializeURL(url: URLRecord, excludeFragment = false): string {
  checkRecord(url, "scheme");
  const path = serializePath(url);
  let text = `${url.scheme}:`;
  if (url.host !== null) {
    const credentials = url.password === "" ? url.username : `${url.username}:${url.password}`;
    text += `//${credentials}${credentials === "" ? "" : "@"}${serializeHost(url.host)}`;
    if (url.port !== null) text += `:${url.port}`;
  } else if (!hasAnOpaquePath(url) && path.startsWith("//")) {
    text += "/.";
  }
  text += path;
  if (url.query !== null) text += `?${url.query}`;
  if (url.fragment !== null && !excludeFragment) text += `#${url.fragment}`;
  return text;
}

/** @see https://url.spec.whatwg.org/#concept-host-serializer */
export function serializeHost(host: Host): string {
  if (typeof host === "string") return host;
  // Write the address in a simple form that the host parser accepts, and let the module make it canonical.
  const spelling = Array.isArray(host) ? `[${host.map((piece) => piece.toString(16)).join(":")}]` : `${+host}`;
  const isAddress = Array.isArray(host) || host >>> 0 === host;
  const text = isAddress ? domainToASCII(spelling) : "";
  if (text === "") throw new TypeError("a host is a string, a 32-bit number, or eight 16-bit numbers");
  return text;
}

/** @see https://url.spec.whatwg.org/#url-path-serializer */
export function serializePath(url: URLRecord): string {
  checkRecord(url, "path");
  const { path } = url;
  if (typeof path === "string") return path;
  return path.length === 0 ? "" : `/${path.join("/")}`;
}

/**
 * The serialized origin, which is `"null"` for an opaque one.
 * @see https://url.spec.whatwg.org/#concept-url-origin
 */
export function serializeURLOrigin(url: URLRecord): string {
  return core.origin(serializeURL({ ...url, query: null }, true));
}

/** @see https://url.spec.whatwg.org/#serialize-an-integer */
export function serializeInteger(integer: number): string {
  return `${integer}`;
}

/** @see https://url.spec.whatwg.org/#url-opaque-path */
export function hasAnOpaquePath(url: URLRecord): boolean {
  checkRecord(url, "path");
  return typeof url.path === "string";
}

/** @see https://url.spec.whatwg.org/#cannot-have-a-username-password-port */
export function cannotHaveAUsernamePasswordPort(url: URLRecord): boolean {
  checkRecord(url, "scheme");
  return url.host === null || url.host === "" || url.scheme === "file";
}
