// A parsed URL as JavaScript keeps it: its href, and the places to slice it.

import { readHead } from "./exchange.js";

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
  readonly protocolEnd: number;
  readonly usernameEnd: number;
  readonly hostStart: number;
  readonly hostEnd: number;
  readonly pathStart: number;
  readonly pathEnd: number;
  readonly queryEnd: number;
}

/** The URL that the last reply describes. `text` starts with its href. */
export function readParsed(text: string): Parsed {
  const head = readHead();
  return {
    href: text.length === head[4] ? text : text.slice(0, head[4]),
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
export const protocolOf = (url: Parsed): string => url.href.slice(0, url.protocolEnd);
export const usernameOf = (url: Parsed): string => url.href.slice(url.protocolEnd + "//".length, url.usernameEnd);
export const passwordOf = (url: Parsed): string => url.href.slice(url.usernameEnd + 1, url.hostStart - 1);
export const hostOf = (url: Parsed): string => (hasHost(url) ? url.href.slice(url.hostStart, url.pathStart) : "");
export const hostnameOf = (url: Parsed): string => url.href.slice(url.hostStart, url.hostEnd);
export const portOf = (url: Parsed): string => (hasHost(url) ? url.href.slice(url.hostEnd + 1, url.pathStart) : "");
export const pathOf = (url: Parsed): string => url.href.slice(url.pathStart, url.pathEnd);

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
