// The standard's raw state override, on top of the module's, which replaces whole components.

import { Override } from "../generated/whurl.js";
import * as core from "./core.js";
import {
  type URLRecord, cannotHaveAUsernamePasswordPort, hasAnOpaquePath, recordOf, serializePath, serializeURL,
} from "./record.js";

/** The states that the URL Standard and HTML start the parser in. */
export type StateOverride = "scheme start" | "host" | "hostname" | "port" | "path start" | "query" | "fragment";

/**
 * Changes `url` as the basic URL parser does, and says whether that succeeded.
 * @internal
 */
export function parseInto(url: URLRecord, state: StateOverride, input: string): boolean {
  const expect = (condition: boolean, what: string): void => {
    if (!condition) throw new TypeError(`the state override "${state}" needs a record ${what}`);
  };
  switch (state) {
    case "scheme start":
      return replaceAuthority(url, Override.SchemeStart, input);
    case "host":
    case "hostname":
      expect(!hasAnOpaquePath(url), "whose path is a list");
      return replaceAuthority(url, state === "host" ? Override.Host : Override.Hostname, input);
    case "port":
      expect(!cannotHaveAUsernamePasswordPort(url), "that can have a port");
      return replaceAuthority(url, Override.Port, input);
    case "path start":
      expect(!hasAnOpaquePath(url), "whose path is a list");
      expect(url.path.length === 0 || hasCanonicalPath(url), "whose path is as the parser writes it");
      url.path = run(url, Override.PathStart, serializePath(url) + continuation(url, input)).record.path;
      return true;
    case "query":
    case "fragment":
      expect(typeof url[state] === "string", `whose ${state} is a string`);
      url[state] += run(url, state === "query" ? Override.Query : Override.Fragment, input).record[state]!;
      return true;
    default:
      throw new TypeError("stateOverride must be scheme start, host, hostname, port, path start, query or fragment");
  }
}

/** Runs the override on the scheme and authority alone: callers empty the rest before they parse. */
function run(url: URLRecord, override: Override, input: string): { record: URLRecord; isOk: boolean } {
  const href = serializeURL({ ...url, path: [""], query: null, fragment: null });
  const result = core.parseWithOverride(href, override, input);
  return { record: recordOf(result.url), isOk: result.isOk };
}

function replaceAuthority(url: URLRecord, override: Override, input: string): boolean {
  const { record, isOk } = run(url, override, input);
  url.scheme = record.scheme;
  url.host = record.host;
  url.port = record.port;
  return isOk;
}

/** Appending parses the old segments again, which must leave them as they are. */
function hasCanonicalPath(url: URLRecord): boolean {
  const path = serializePath(url);
  return serializePath(run(url, Override.PathStart, path).record) === path;
}

/** `input` as it reads after the record's segments: with the slash that the path start state implies. */
function continuation(url: URLRecord, input: string): string {
  if (url.path.length === 0) return input;
  const first = /[^\t\n\r]/.exec(input)?.[0] ?? "";
  // The module knows what is a slash in this URL, and whether empty input makes a segment.
  const alone = serializePath(run(url, Override.PathStart, first === "." ? "x" : first).record);
  return alone === "" || (alone === "/" && first !== "") ? input : `/${input}`;
}
