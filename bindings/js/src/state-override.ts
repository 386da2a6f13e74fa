// The basic URL parser with a state override, for URL records. The standard appends to a path, query
// or fragment, but the WebAssembly module can only replace one, so the appending is done here.

import { Override } from "../generated/parser.js";
import * as core from "./core.js";
import {
  type URLRecord, cannotHaveAUsernamePasswordPort, changeRecord, hasAnOpaquePath, recordOf, serializePath, serializeURL, sharedHost,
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
      changeRecord(url, { path: pathWithAppended(url, input) }, input);
      return true;
    case "query":
    case "fragment": {
      expect(typeof url[state] === "string", `whose ${state} is a string`);
      const added = runOnAuthority(url, state === "query" ? Override.Query : Override.Fragment, input).record[state]!;
      changeRecord(url, { [state]: url[state] + added }, input);
      return true;
    }
    default:
      throw new TypeError("stateOverride must be scheme start, host, hostname, port, path start, query or fragment");
  }
}

/** Runs the override on a copy of `url` with no path, query or fragment. Callers take only the component that they set. */
function runOnAuthority(url: URLRecord, override: Override, input: string): { record: URLRecord; isOk: boolean } {
  const href = serializeURL({ ...url, path: [""], query: null, fragment: null });
  const result = core.parseWithOverride(href, override, input);
  return { record: recordOf(result.url), isOk: result.isOk };
}

function replaceAuthority(url: URLRecord, override: Override, input: string): boolean {
  const { record, isOk } = runOnAuthority(url, override, input);
  changeRecord(url, { scheme: record.scheme, host: sharedHost(record.host, url.host), port: record.port }, input);
  return isOk;
}

function pathWithAppended(url: URLRecord, input: string): URLRecord["path"] {
  const [first = "", ...rest] = url.path;
  // Changing `http://h/C|/a` to `file:` keeps the segment `C|`, but parsing that path again would turn it into `C:`. So a
  // placeholder takes its place meanwhile. It is longer than `input`, which therefore cannot produce the same segment.
  if (url.scheme === "file" && /^[a-z]\|$/i.test(first)) {
    const standIn = "x".repeat(input.length + 1);
    const path = pathWithAppended({ ...url, path: [standIn, ...rest] }, input) as string[];
    return path[0] === standIn ? path.with(0, first) : path;
  }
  if (url.path.length > 0 && !hasCanonicalPath(url)) {
    throw new TypeError(`the state override "path start" needs a record whose path is as the parser writes it`);
  }
  return runOnAuthority(url, Override.PathStart, serializePath(url) + pathSuffix(url, input)).record.path;
}

/** Whether parsing the path leaves it unchanged. Appending relies on that, as it parses the old segments with the new. */
function hasCanonicalPath(url: URLRecord): boolean {
  const path = serializePath(url);
  return serializePath(runOnAuthority(url, Override.PathStart, path).record) === path;
}

/** Gives the text to append to the record's path: `input`, after a slash if it starts a segment without one. */
function pathSuffix(url: URLRecord, input: string): string {
  if (url.path.length === 0) return input;
  const first = /[^\t\n\r]/.exec(input)?.[0] ?? "";
  // Whether a backslash is a slash, and whether empty input makes a segment, depend on the URL. Parse the
  // first character alone to find out. A dot would be dropped as a dot segment, so "x" stands in for it.
  const pathOfFirst = serializePath(runOnAuthority(url, Override.PathStart, first === "." ? "x" : first).record);
  return pathOfFirst === "" || (pathOfFirst === "/" && first !== "") ? input : `/${input}`;
}
