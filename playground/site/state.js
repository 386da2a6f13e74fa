// What the user has typed. It is kept in the page's fragment, which no server sees.

import { findSecrets } from "./whurl-validation.js";
import { URLSearchParams } from "./whurl.js";

export const FIELDS = /** @type {const} */ (["url", "base", "setter", "value", "pattern"]);

/** @typedef {Record<(typeof FIELDS)[number], string>} State */

/** @type {Record<string, Partial<State>>} */
export const EXAMPLES = {
  "Untidy": { url: "HTTPS://ada@Bücher.example:8443\\a/../new books?q=1#top" },
  "Relative": { url: "../img/logo.svg?v=2", base: "https://example.com/a/b/" },
  "IPv4 in disguise": { url: "http://0x7f.1/admin" },
  "Whose host?": { url: "https://example.com\\@example.org/" },
  "Look-alike": { url: "https://\u0430pple.com/" },
  "Drive letter": { url: "file://example.com/C|/a/../../b" },
  "Failure": { url: "https://[::1]:70000/" },
  "Setter": { url: "http://example.com:8080/", setter: "host", value: "example.org:81/docs" },
  "Pattern": { url: "https://shop.example.com/books/42", pattern: "https://:site.example.com/books/:id" },
};

/**
 * @param {string} hash
 * @returns {Partial<State>}
 */
export function fromHash(hash) {
  const saved = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  return "url" in saved ? saved : { ...EXAMPLES.Untidy };
}

const MASK = "***";
/** Until its `@` is typed, a password is a port that is no number. After a dotted host, digits are a port with a slip in it. */
const PASSWORD_WITHOUT_AT = /^([^/]*\/\/(?![^/?#@:]*\.[^/?#@:]*:\d|localhost:)[^/?#@:[]*:)\d*[^\d/?#@][^/?#@]*$/;
/** A host that no username or password is likely to look like, with any port and the delimiter after it. */
const FINISHED_HOST = /^(?::?[^/?#@:]*\.[^/?#@:]*|localhost|\[.*\])(?::\d*)?[/?#\\]/;

/**
 * Whether the text before the caret may end inside a password or a token. Until its `@` is typed, such a secret reads as
 * a host, a port or a path, and cannot be masked.
 * @param {string} beforeCaret
 */
export function mayEndInSecret(beforeCaret) {
  const afterSlashes = /^[^/]*\/\/(.*)$/s.exec(beforeCaret)?.[1];
  if (afterSlashes === undefined) return /^[^/:]+:[^/]/.test(beforeCaret);
  if (/^[^/?#]*[:@]/.test(afterSlashes)) return !FINISHED_HOST.test(afterSlashes) && !FINISHED_HOST.test(afterSlashes.replace(/^.*@/s, ""));
  return /^[^/?#.]+$/.test(afterSlashes);
}

/** @param {string} text */
function masked(text) {
  let [shown, from] = ["", 0];
  // A username alone may be a token. One that looks like a host, as in `https://example.com@example.org`, is what people come to show.
  const secrets = findSecrets(text).filter(({ start, end }) => !(text[start - 1] === "/" && /^[a-z\d.-]+\.[a-z]+\\?$/.test(text.slice(start, end))));
  for (const { start, end } of secrets) [shown, from] = [shown + text.slice(from, start) + MASK, end];
  return shown + text.slice(from);
}

/**
 * What may be saved or shared. The browser keeps the page's address in its history, and may send that to other devices.
 * @param {State} state
 * @returns {State}
 */
export function withoutSecrets({ url, base, setter, value, pattern }) {
  const inURL = (/** @type {string} */ text) => masked(text).replace(PASSWORD_WITHOUT_AT, `$1${MASK}`);
  const inValue = setter === "password" ? value && MASK : setter === "username" ? value.replace(/:.+/s, `:${MASK}`) : inURL(value);
  // A pattern has to stay valid, and keep its groups. A password follows an escaped colon, or is read as a group's name after a plain one.
  const inPattern = pattern
    .replace(/^([^/]*\/\/[^/[]*?\\:)(?![:*({])(?:.+(?=@)|[^/]+$)/, "$1*")
    .replace(/^([^/]*\/\/[^/:[{(*\\]+:)(?![:*({])[^/]+(?=@)/, "$1password");
  return { url: inURL(url), base: inURL(base), setter, value: inValue, pattern: inPattern };
}

/** @param {State} state */
export function toHash(state) {
  return `#${new URLSearchParams(Object.entries(withoutSecrets(state)).filter(([name, value]) => name === "url" || value !== ""))}`;
}
