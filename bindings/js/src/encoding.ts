// Only UTF-8 is implemented. This refuses to write it where the caller asked for something else.

import type { URLRecord } from "./record.js";

type Label = string | null | undefined;

/** For the whole input of a parse that gave `url`. */
export function checkEncoding(label: Label, url: URLRecord, input: string): void {
  if (label === undefined || label === null) return;
  let end = input.length;
  while (input.charCodeAt(end - 1) <= 0x20) end--; // The parser never encodes what it trims.
  checkQueryEncoding(label, url, /^[^?#]*\?([^#]*)/.exec(input.slice(0, end))?.[1] ?? "");
}

/** For text that goes into the query of `url`. */
export function checkQueryEncoding(label: Label, url: URLRecord, query: string): void {
  // Every encoding writes printable ASCII alike.
  if (["http", "https", "ftp", "file"].includes(url.scheme) && /[^ -~\t\n\r]/.test(query) && !meansUtf8(label)) {
    throw new RangeError("this query needs a legacy encoding, and only UTF-8 is implemented");
  }
}

/** The runtime knows the labels. UTF-16 means UTF-8 for a URL. */
function meansUtf8(label: Label): boolean {
  try {
    return new TextDecoder(label ?? "utf-8").encoding.startsWith("utf-");
  } catch {
    return false;
  }
}
