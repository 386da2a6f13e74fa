// The package encodes queries only as UTF-8. These checks throw if the caller asked for a legacy
// encoding that could give a different URL.

import type { URLRecord } from "./record.js";

type Label = string | null | undefined;

/** Checks the query in `input`, which is the whole text that `url` was parsed from. */
export function checkEncoding(label: Label, url: URLRecord, input: string): void {
  if (label === undefined || label === null) return;
  let end = input.length;
  while (input.charCodeAt(end - 1) <= 0x20) end--; // The parser trims trailing controls and spaces.
  checkQueryEncoding(label, url, /^[^?#]*\?([^#]*)/.exec(input.slice(0, end))?.[1] ?? "");
}

/** Checks `query`, which is text that goes into the query of `url`. */
export function checkQueryEncoding(label: Label, url: URLRecord, query: string): void {
  // Only these schemes use the encoding, and all encodings agree on printable ASCII.
  if (["http", "https", "ftp", "file"].includes(url.scheme) && /[^ -~\t\n\r]/.test(query) && !meansUtf8(label)) {
    throw new RangeError("this query needs a legacy encoding, and only UTF-8 is implemented");
  }
}

/** Looks the label up with `TextDecoder`. UTF-16 counts too, because the standard replaces it with UTF-8 in URLs. */
function meansUtf8(label: Label): boolean {
  try {
    return new TextDecoder(label ?? "utf-8").encoding.startsWith("utf-");
  } catch {
    return false;
  }
}
