// Tries a URL pattern on the parsed URL.

import { byId, element, sentence, setBadge } from "./dom.js";
import { excerpt } from "./marks.js";
import { URLPattern } from "./whurl-pattern.js";
import { diagnosePattern } from "./whurl-rules.js";
import { URL } from "./whurl.js";

/** @import { InvalidURLPatternError, URLPatternResult } from "./whurl-pattern.js" */

const COMPONENTS = /** @type {const} */ (["protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"]);

const NO_BOUND = "The pattern has no bound on time, so this page does not run it. It has a back-reference, a look-around or very large counts";

/**
 * Components that are a wildcard whether or not a pattern has them, and how to tell that it has.
 * @type {Partial<Record<(typeof COMPONENTS)[number], RegExp>>}
 */
const WRITTEN_WILDCARD = { username: /\/\/\*(\\?:[^/]*)?@/, password: /:\*@/, pathname: /^[^/]*:\*($|[?#\\])/, search: /\?\*($|#)/, hash: /#\*$/ };

/**
 * @param {string} text
 * @param {string | null} href
 * @param {string} typedBase
 * @param {boolean} isAfterSetter
 */
export function showMatch(text, href, typedBase, isAfterSetter) {
  setBadge("pattern-verdict", "", "");
  byId("groups").hidden = true;
  byId("pattern-subject").replaceChildren();
  if (text === "") return showNote("Write a whole pattern, such as `https://*.example.com/:page`, or only its path");
  if (href !== null) byId("pattern-subject").append(isAfterSetter ? "Tried on the URL after the setter: " : "Tried on ", element("code", "", href));
  // The constructor already runs the expressions of the protocol, so this cannot wait for the pattern.
  if (hasSlowProtocol(text)) return showNote(NO_BOUND);
  // With no base, a pattern that starts with a path takes the URL itself for one, so that the path decides.
  const base = URL.canParse(typedBase) ? typedBase : /^\{?[/?#]/.test(text) ? (href ?? "https://example.com/") : undefined;
  let pattern;
  try {
    pattern = base === undefined ? new URLPattern(text) : new URLPattern(text, base);
  } catch (error) {
    return showBadPattern(text, /** @type {InvalidURLPatternError} */ (error));
  }
  showVerdict(pattern, text, href);
  for (const { message, hint, offset } of diagnosePattern(text, base).filter(({ severity }) => severity === "warning")) {
    const place = offset === null ? [] : [excerpt(text, { start: offset, end: offset + 1 }, "warn")];
    byId("pattern-note").append(...place, element("p", "note", ...sentence(`${message}; ${hint}`)));
  }
}

/**
 * Whether the protocol of a pattern string has no bound on time. It ends at the first colon that is in no group and starts no name.
 * @param {string} text
 */
function hasSlowProtocol(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/\\.|[(){}]|:(?![\p{ID_Start}$_])/gsu)) {
    depth += +/^[({]/.test(token) - +/^[)}]/.test(token);
    if (depth !== 0 || !token.endsWith(":")) continue;
    try {
      // A hash has the syntax of a protocol, and the constructor does not run it.
      return !URLPattern.isLinear(new URLPattern({ hash: text.slice(0, index) }));
    } catch {
      return false;
    }
  }
  return false;
}

/**
 * @param {URLPattern} pattern
 * @param {string} text
 * @param {string | null} href
 */
function showVerdict(pattern, text, href) {
  if (!URLPattern.isLinear(pattern)) return showNote(NO_BOUND);
  if (href === null) return showNote("The pattern is valid, and needs a URL that parses");
  const result = pattern.exec(href);
  setBadge("pattern-verdict", result ? "good" : "warn", result ? "matches" : "no match");
  if (result) return showGroups(pattern, text, result);
  const differing = COMPONENTS.filter((name) => !matchesComponent(pattern, name, href));
  const reasons = differing.map((name) =>
    name === "port" && pattern.port === "" ? "the port is not the default; for any port, write `:*` after the host" : `the ${name} does not match \`${pattern[name] || "(empty)"}\``,
  );
  showNote(reasons.join(", and ") || "the URL does not match");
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
function showBadPattern(text, error) {
  setBadge("pattern-verdict", "bad", "not a pattern");
  // Read as a route, `/books/:` lacks a name. The constructor takes that colon for the end of a protocol.
  const isAboutProtocol = error.component === "protocol" || error.kind === "missing-protocol";
  const found = isAboutProtocol ? diagnosePattern(text).find(({ severity }) => severity === "error") : undefined;
  const { offset } = found ?? error;
  showNote(found ? [found.message, found.hint].filter(Boolean).join("; ") : error.message.replace(/^.*?: | \([^(]*\)$/g, ""));
  if (offset !== null) byId("pattern-note").prepend(excerpt(text, { start: offset, end: Math.min(offset + 1, text.length) }, "bad"));
}

/**
 * @param {URLPattern} pattern
 * @param {string} written
 * @param {URLPatternResult} result
 */
function showGroups(pattern, written, result) {
  // A component that the pattern leaves out is a wildcard, whose group is of no interest.
  const isWritten = (/** @type {(typeof COMPONENTS)[number]} */ name) => WRITTEN_WILDCARD[name]?.test(written.replaceAll("(.*)", "*").replaceAll("{*}", "*")) ?? true;
  const rows = COMPONENTS.filter((name) => pattern[name] !== "*" || isWritten(name)).flatMap((name) =>
    Object.entries(result[name].groups).map(([group, text]) =>
      element("tr", "", element("td", "", name), element("td", "code", group), element("td", "", element("div", "code", text ?? "(left out)"))),
    ),
  );
  byId("groups").hidden = rows.length === 0;
  byId("groups").querySelector("tbody")?.replaceChildren(...rows);
  byId("pattern-note").replaceChildren(...(rows.length === 0 ? [element("p", "note", "The pattern has no groups.")] : []));
}
