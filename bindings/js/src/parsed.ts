// A parsed URL as JavaScript keeps it: its href, and the places to slice it.

import type { Exchange } from "./exchange.js";

/**
 * ```text
 * https://user:secret@example.com:8080/a/b?query#fragment
 *       |     |       |          |    |   |     queryEnd
 *       |     |       hostStart  |    |   pathEnd
 *       |     usernameEnd  hostEnd    pathStart
 *       protocolEnd
 * ```
 * Without a host, `/.` can stand between `hostEnd` and `pathStart`.
 */
export interface Parsed {
  readonly href: string;
  /** The href up to its query, but for a slash that was added to the input. To slice the two joined would copy them. */
  readonly front: string;
  readonly protocolEnd: number;
  readonly usernameEnd: number;
  readonly hostStart: number;
  readonly hostEnd: number;
  readonly pathStart: number;
  readonly pathEnd: number;
  readonly queryEnd: number;
}

/** The URL that the last reply describes. `text` starts with its href. */
export function readParsed(exchange: Exchange, text: string, front = text): Parsed {
  const { head } = exchange.views();
  return {
    href: text.length === head[4] ? text : text.slice(0, head[4]),
    front,
    protocolEnd: head[5]!,
    usernameEnd: head[6]!,
    hostStart: head[7]!,
    hostEnd: head[8]!,
    pathStart: head[9]!,
    pathEnd: head[10]!,
    queryEnd: head[11]!,
  };
}

export const hasHost = (url: Parsed): boolean => url.hostStart > url.protocolEnd;
export const protocolOf = (url: Parsed): string => url.front.slice(0, url.protocolEnd);
export const usernameOf = (url: Parsed): string => url.front.slice(url.protocolEnd + "//".length, url.usernameEnd);
export const passwordOf = (url: Parsed): string => url.front.slice(url.usernameEnd + 1, url.hostStart - 1);
export const hostOf = (url: Parsed): string => (hasHost(url) ? url.front.slice(url.hostStart, url.pathStart) : "");
export const hostnameOf = (url: Parsed): string => url.front.slice(url.hostStart, url.hostEnd);
export const portOf = (url: Parsed): string => (hasHost(url) ? url.front.slice(url.hostEnd + 1, url.pathStart) : "");

export function pathOf(url: Parsed): string {
  // Only the slash of a bare origin is beyond `front`.
  return url.pathEnd > url.front.length ? "/" : url.front.slice(url.pathStart, url.pathEnd);
}

export function queryOf(url: Parsed): string | null {
  return url.queryEnd > url.pathEnd ? url.href.slice(url.pathEnd + 1, url.queryEnd) : null;
}

export function fragmentOf(url: Parsed): string | null {
  return url.href.length > url.queryEnd ? url.href.slice(url.queryEnd + 1) : null;
}

/** The same URL with a serialized form for its query, which needs no parsing. */
export function withForm(url: Parsed, form: string): Parsed {
  const search = form === "" ? "" : `?${form}`;
  const href = url.href.slice(0, url.pathEnd) + search + url.href.slice(url.queryEnd);
  return { ...url, href, queryEnd: url.pathEnd + search.length };
}
