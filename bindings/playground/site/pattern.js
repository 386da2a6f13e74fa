// Tries a URL pattern on the parsed URL.

import { byId, element, sentence, setBadge } from "./dom.js";
import { excerpt } from "./marks.js";
import { URLPattern } from "./whurl-pattern.js";
import { diagnosePattern } from "./whurl-rules.js";

/** @import { InvalidURLPatternError, URLPatternResult } from "./whurl-pattern.js" */

const COMPONENTS = /** @type {const} */ (["protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"]);

/**
 * @param {string} text
 * @param {string | null} href
 */
export function showMatch(text, href) {
  setBadge("pattern-verdict", "", "");
  byId("groups").hidden = true;
  if (text === "") return showNote("Write a whole pattern, such as `https://*.example.com/:page`, or only its path");
  // A pattern string that starts with a path needs a base. The URL itself serves, so the path decides.
  const base = /^\{?[/?#]/.test(text) ? (href ?? "https://example.com/") : undefined;
  let pattern;
  try {
    pattern = base === undefined ? new URLPattern(text) : new URLPattern(text, base);
  } catch (error) {
    return showBadPattern(text, /** @type {InvalidURLPatternError} */ (error));
  }
  showVerdict(pattern, href);
  for (const { message, hint, offset } of diagnosePattern(text, base).filter(({ severity }) => severity === "warning")) {
    const place = offset === null ? [] : [excerpt(text, { start: offset, end: offset + 1 }, "warn")];
    byId("pattern-note").append(...place, element("p", "note", ...sentence(`${message}; ${hint}`)));
  }
}

/**
 * @param {URLPattern} pattern
 * @param {string | null} href
 */
function showVerdict(pattern, href) {
  if (!URLPattern.isLinear(pattern)) return showNote("The pattern is valid, but it has no bound on time, so this page does not run it");
  if (href === null) return showNote("The pattern is valid, and needs a URL that parses");
  const result = pattern.exec(href);
  setBadge("pattern-verdict", result ? "good" : "warn", result ? "matches" : "no match");
  if (result) return showGroups(pattern, result);
  const differing = COMPONENTS.filter((name) => !matchesComponent(pattern, name, href));
  showNote(differing.map((name) => `the ${name} does not match \`${pattern[name] || "(empty)"}\``).join(", and ") || "the URL does not match");
}

/**
 * @param {URLPattern} pattern
 * @param {(typeof COMPONENTS)[number]} name
 * @param {string} href
 */
function matchesComponent(pattern, name, href) {
  // The protocol decides how a path is read, so it is always there, and the other components are tried only if it matches.
  const { protocol } = pattern;
  const alone = new URLPattern({ protocol, [name]: pattern[name] }).test(href);
  return alone || (name !== "protocol" && !new URLPattern({ protocol }).test(href));
}

/** @param {string} message */
function showNote(message) {
  byId("pattern-note").replaceChildren(element("p", "note", ...sentence(message)));
}

/**
 * @param {string} text
 * @param {InvalidURLPatternError} error
 */
function showBadPattern(text, { message, offset }) {
  setBadge("pattern-verdict", "bad", "not a pattern");
  showNote(message.replace(/^.*?: | \([^(]*\)$/g, ""));
  if (offset !== null) byId("pattern-note").prepend(excerpt(text, { start: offset, end: Math.min(offset + 1, text.length) }, "bad"));
}

/**
 * @param {URLPattern} pattern
 * @param {URLPatternResult} result
 */
function showGroups(pattern, result) {
  // A component that the pattern leaves out is a wildcard, whose group is of no interest.
  const rows = COMPONENTS.filter((name) => pattern[name] !== "*").flatMap((name) =>
    Object.entries(result[name].groups).map(([group, text]) =>
      element("tr", "", element("td", "", name), element("td", "code", group), element("td", "", element("div", "code", text ?? "(left out)"))),
    ),
  );
  byId("groups").hidden = rows.length === 0;
  byId("groups").querySelector("tbody")?.replaceChildren(...rows);
  byId("pattern-note").replaceChildren(...(rows.length === 0 ? [element("p", "note", "The pattern has no groups.")] : []));
}
