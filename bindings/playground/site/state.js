// What the user has typed. It is kept in the page's fragment, which no server sees.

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
  "Setter": { url: "http://example.com:8080/", setter: "host", value: "example.org:65536" },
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

/** @param {State} state */
export function toHash(state) {
  return `#${new URLSearchParams(Object.entries(state).filter(([name, value]) => name === "url" || value !== ""))}`;
}
