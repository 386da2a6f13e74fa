// Recognizes the start of a plain `http:` or `https:` link, and a relative link that the parser would only copy. Those
// are short, so this takes less time than a call into the WebAssembly module. Any other text goes to the module.
// `test/package/restated.test.js` compares the two.

import { EncodeSet } from "../generated/facts.js";
import { type Parsed, isHttp, withNewEnd } from "./parsed.js";
import { HARMLESS_LENGTH } from "./retention.js";

// The classes of a character, a bit for each. The first four say where the parser copies it as it is.
const IN_HOST = 1;
const IN_PATH = 2;
const IN_QUERY = 4;
const IN_FRAGMENT = 8;
const SLASH = 16;
/** A dot segment starts with `.` or `%2e`. */
const MAY_START_DOTS = SLASH << 1;

const CLASSES = /* @__PURE__ */ new Uint8Array(0x80).map((_, code) => {
  const is = (pattern: RegExp, bit: number) => (code > 0x20 && code < 0x7f && pattern.test(String.fromCharCode(code)) ? bit : 0);
  const isOutside = (set: string, bit: number) => (set.includes(String.fromCharCode(code)) ? 0 : is(/./, bit));
  return is(/[a-z\d._-]/, IN_HOST) | isOutside(`${EncodeSet.Path}\\`, IN_PATH) | isOutside(EncodeSet.SpecialQuery, IN_QUERY)
    | isOutside(EncodeSet.Fragment, IN_FRAGMENT) | is(/\//, SLASH) | is(/[.%]/, MAY_START_DOTS);
});

function classesAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code < 0x80 ? CLASSES[code]! : 0;
}

function skip(text: string, index: number, wanted: number): number {
  while (index < text.length && classesAt(text, index) & wanted) index++;
  return index;
}

/** Where the path that starts at `index` ends, or -1 if a segment may be a dot segment. */
function endOfPath(text: string, index: number): number {
  // Collecting the bits costs less than a branch at each slash, which the processor cannot predict.
  let dotsAfterSlash = 0;
  for (let before = SLASH; index < text.length; index++) {
    const classes = classesAt(text, index);
    if (!(classes & IN_PATH)) break;
    dotsAfterSlash |= classes & (before << 1);
    before = classes;
  }
  return dotsAfterSlash & MAY_START_DOTS ? -1 : index;
}

/** Where the query ends, if only a plain query and fragment follow `pathEnd`, or else -1. */
function endOfQuery(text: string, pathEnd: number): number {
  if (pathEnd === -1 || pathEnd === text.length) return pathEnd;
  const end = text[pathEnd] === "?" ? skip(text, pathEnd, IN_QUERY) : pathEnd;
  return end === text.length || (text[end] === "#" && skip(text, end, IN_FRAGMENT) === text.length) ? end : -1;
}

/** The offset after `http://` or `https://`, or else -1. */
export function startOfHost(text: string): number {
  const at = (index: number) => text.charCodeAt(index);
  if (text.length < "http://a".length || at(0) !== 0x68 || at(1) !== 0x74 || at(2) !== 0x74 || at(3) !== 0x70) return -1;
  const colon = "http".length + +(at(4) === 0x73);
  return at(colon) === 0x3a && at(colon + 1) === 0x2f && at(colon + 2) === 0x2f ? colon + "://".length : -1;
}

/**
 * Whether `text` is sure to parse, because it starts like `https://example.com/`: with a lower-case domain, and a slash or
 * nothing after that. False means only that the parser has to decide.
 */
export function startsAsPlainLink(text: string): boolean {
  const start = text.length <= HARMLESS_LENGTH ? startOfHost(text) : -1;
  if (start === -1) return false;
  const end = skip(text, start, IN_HOST);
  // A host is an address only if its last label starts with a digit, or is empty.
  let lastLabel = end;
  while (lastLabel > start && text[lastLabel - 1] !== ".") lastLabel--;
  return lastLabel < end && text.charCodeAt(lastLabel) > 0x39 && (end === text.length || text[end] === "/");
}

/**
 * Resolves a link such as `/a`, `../b?c` or `#top` by appending it to a prefix of `base`. It gives `null` if the link needs the
 * parser, as `a b`, `a/../b` and `//host/` do.
 */
export function resolvePlainLink(link: string, base: Parsed): Parsed | null {
  if (link === "" || link.length > HARMLESS_LENGTH || !isHttp(base)) return null;
  const { href, pathStart } = base;
  const first = link[0];
  if (first === "#") return joined(base, base.queryEnd, link, 0, base.pathEnd);
  if (first === "?") return joined(base, base.pathEnd, link, 0, base.pathEnd);
  if (first === "/" && link.length > 1 && link[1] === "/") return null;
  if (first === "/") return joined(base, pathStart, link, endOfPath(link, 0));

  // A colon before the first slash may end a scheme.
  const colon = first === "." ? -1 : link.indexOf(":");
  if (colon !== -1 && link.lastIndexOf("/", colon) === -1) return null;

  let slash = href.lastIndexOf("/", base.pathEnd - 1);
  let start = 0;
  for (; first === "." && link.startsWith("../", start); start += "../".length) {
    if (slash > pathStart) slash = href.lastIndexOf("/", slash - 1);
  }
  if (first === "." && link.startsWith("./", start)) start += "./".length;
  const rest = link.slice(start);
  return joined(base, slash + 1, rest, endOfPath(rest, 0));
}

/**
 * Builds the URL from the first `kept` characters of `base` and then `rest`, whose path is `pathLength` long. It gives `null` if
 * that length is -1, or if the query or the fragment needs encoding.
 */
function joined(base: Parsed, kept: number, rest: string, pathLength: number, pathEnd = kept + pathLength): Parsed | null {
  const queryEnd = endOfQuery(rest, pathLength);
  return queryEnd === -1 ? null : withNewEnd(base, base.href.slice(0, kept) + rest, pathEnd, kept + queryEnd);
}
