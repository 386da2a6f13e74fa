// What the user has typed, and the link that shares it. A link has it in its fragment, which no server sees.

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
 * What an entry of the history holds. `isMasked` says that it came from a link with masks, and has not been edited.
 * @typedef {Partial<State> & { isMasked?: boolean }} Saved
 */

/**
 * Reads a link's fragment, or gives `null` if it is not one of ours.
 * @param {string} hash
 * @returns {Saved | null}
 */
export function fromHash(hash) {
  const saved = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  return "url" in saved ? { ...saved, isMasked: "masked" in saved } : null;
}

/**
 * @param {State} state
 * @param {boolean} isMasked
 */
export function toHash(state, isMasked) {
  const pairs = Object.entries(state).filter(([name, value]) => name === "url" || value !== "");
  return `#${new URLSearchParams(pairs)}${isMasked ? "&masked" : ""}`;
}

/**
 * The places of what may be a secret in one field.
 * @param {State} state
 * @param {keyof State} name
 */
export function secretsIn(state, name) {
  const text = state[name];
  if (name === "value" && state.setter === "password") return text === "" ? [] : [{ start: 0, end: text.length }];
  if (name === "value" && state.setter === "username") {
    return findSecrets(`//${text}@`).map(({ start, end }) => ({ start: start - "//".length, end: end - "//".length }));
  }
  if (name !== "pattern") return findSecrets(text);
  // With tabs for the backslashes, which keeps every place, a pattern reads as a URL. A group in it is no secret.
  const isGroup = (/** @type {number} */ start) => /^[:*({]/.test(text.slice(start)) || /(\/\/|\{):$/.test(text.slice(0, start));
  return findSecrets(text.replace(/\\(?=[:?])/g, "\t")).filter(({ start }) => !isGroup(start));
}

/**
 * @param {State} state
 * @returns {State}
 */
export function withoutSecrets(state) {
  const masked = { ...state };
  for (const name of FIELDS) {
    for (const { start, end } of secretsIn(state, name).reverse()) masked[name] = `${masked[name].slice(0, start)}***${masked[name].slice(end)}`;
  }
  return masked;
}
