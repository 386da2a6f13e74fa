// A parsed URL as JavaScript keeps it: its href, and the offsets of its components.

import { HeadField } from "../generated/parser.js";
import type { Exchange } from "./exchange.js";
import { HARMLESS_LENGTH, copyOf } from "./retention.js";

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
  href: string;
  /**
   * The string from which the getters slice the components before the query. It is usually `href`. But if the parser added a
   * final slash, or `searchParams` wrote the query, `href` is a concatenation, which an engine copies on the first slice. This is
   * then the part before the addition.
   */
  sliceSource: string;
  readonly protocolEnd: number;
  readonly usernameEnd: number;
  readonly hostStart: number;
  readonly hostEnd: number;
  readonly pathStart: number;
  readonly pathEnd: number;
  queryEnd: number;
}

/** Reads the URL that the module's last reply describes. `text` must start with its href. */
export function readParsed(exchange: Exchange, text: string, sliceSource = text): Parsed {
  const { head } = exchange.views();
  // `text` can go on after the href, as with spaces that the parser trimmed. The copy keeps the URL from holding all of that
  // alive.
  if (text.length !== head[HeadField.HrefLength]) sliceSource = text = copyOf(text.slice(0, head[HeadField.HrefLength]));
  return {
    href: text,
    sliceSource,
    protocolEnd: head[HeadField.ProtocolEnd]!,
    usernameEnd: head[HeadField.UsernameEnd]!,
    hostStart: head[HeadField.HostStart]!,
    hostEnd: head[HeadField.HostEnd]!,
    pathStart: head[HeadField.PathStart]!,
    pathEnd: head[HeadField.PathEnd]!,
    queryEnd: head[HeadField.QueryEnd]!,
  };
}

/** A URL with the scheme and authority of `url`, whose whole href is `pieces`. */
export function withNewEnd(url: Parsed, pieces: string, pathEnd: number, queryEnd: number): Parsed {
  const { protocolEnd, usernameEnd, hostStart, hostEnd, pathStart } = url;
  // A piece is often a slice of a whole page, which the URL must not keep alive.
  const href = copyOf(pieces);
  return { href, sliceSource: href, protocolEnd, usernameEnd, hostStart, hostEnd, pathStart, pathEnd, queryEnd };
}

export const hasHost = (url: Parsed): boolean => url.hostStart > url.protocolEnd;
export const protocolOf = (url: Parsed): string => url.sliceSource.slice(0, url.protocolEnd);
export const usernameOf = (url: Parsed): string => url.sliceSource.slice(url.protocolEnd + "//".length, url.usernameEnd);
export const passwordOf = (url: Parsed): string => url.sliceSource.slice(url.usernameEnd + 1, url.hostStart - 1);
export const hostOf = (url: Parsed): string => (hasHost(url) ? url.sliceSource.slice(url.hostStart, url.pathStart) : "");
export const hostnameOf = (url: Parsed): string => url.sliceSource.slice(url.hostStart, url.hostEnd);
export const portOf = (url: Parsed): string => (hasHost(url) ? url.sliceSource.slice(url.hostEnd + 1, url.pathStart) : "");

export function isHttp(url: Parsed): boolean {
  const protocol = url.protocolEnd <= "https:".length && protocolOf(url);
  return protocol === "https:" || protocol === "http:";
}

export function pathOf(url: Parsed): string {
  // The path ends beyond `sliceSource` only if it is the slash that the parser added, as to "https://example.com".
  return url.pathEnd > url.sliceSource.length ? "/" : url.sliceSource.slice(url.pathStart, url.pathEnd);
}

export function queryOf(url: Parsed): string | null {
  return url.queryEnd > url.pathEnd ? url.href.slice(url.pathEnd + 1, url.queryEnd) : null;
}

export function fragmentOf(url: Parsed): string | null {
  return url.href.length > url.queryEnd ? url.href.slice(url.queryEnd + 1) : null;
}

/** The text of an href before its query, the same with a `?`, and the text after the query. */
export interface AroundQuery {
  readonly before: string;
  readonly beforeWithMark: string;
  readonly after: string;
}

export function aroundQuery({ href, pathEnd, queryEnd }: Parsed): AroundQuery {
  const isQueryLong = queryEnd - pathEnd > HARMLESS_LENGTH;
  const before = isQueryLong ? copyOf(href.slice(0, pathEnd)) : href.slice(0, pathEnd);
  const after = isQueryLong ? copyOf(href.slice(queryEnd)) : href.slice(queryEnd);
  return { before, beforeWithMark: `${before}?`, after };
}

/**
 * Gives the href with `form` as its query. A serialized form needs no further encoding, so the parser is not run. The text around
 * the query is passed in because slicing it from the last href, a concatenation, would copy all of that href.
 */
export function hrefWithForm({ before, beforeWithMark, after }: AroundQuery, form: string): string {
  return (form === "" ? before : beforeWithMark + form) + after;
}
