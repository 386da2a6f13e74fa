// Puts whurl's answer beside the browser's own, after a setter if one is chosen.

import { byId, causeAndHint, counted, element, setBadge, shortened } from "./dom.js";
import { diagnoseSetter } from "./whurl-validation.js";
import * as whurl from "./whurl.js";

export const SETTERS = /** @type {const} */ ([
  "href", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash",
]);
const GETTERS = /** @type {const} */ ([SETTERS[0], "origin", ...SETTERS.slice(1)]);

/**
 * @param {typeof URL | typeof whurl.URL} URLClass
 * @param {string} input
 * @param {string | undefined} base
 * @param {(typeof SETTERS)[number] | undefined} setter
 * @param {string} value
 */
function parseAndSet(URLClass, input, base, setter, value) {
  let url = null;
  let note = "";
  let hasThrown = false;
  let before = null;
  try {
    url = new URLClass(input, base);
    if (setter) {
      before = url.href;
      url[setter] = value;
      note = url.href === before ? "The setter changed nothing." : `Before the setter: ${before}`;
    }
  } catch (error) {
    hasThrown = url !== null;
    if (hasThrown) note = `The setter threw. ${/** @type {Error} */ (error).message.replaceAll("`", "")}`;
  }
  return { values: GETTERS.map((name) => url?.[name] ?? (name === "href" ? "(failure)" : "")), note, hasThrown, before, scheme: url?.protocol };
}

/**
 * Makes a table cell for `text`, and highlights what lies between the prefix and suffix that it shares with `other`.
 * @param {string} text
 * @param {string} other
 */
function cellWithDifference(text, other) {
  const shorterLength = Math.min(text.length, other.length);
  let start = 0;
  while (start < shorterLength && text[start] === other[start]) start++;
  let shared = 0;
  while (shared < shorterLength - start && text.at(-1 - shared) === other.at(-1 - shared)) shared++;
  const end = text.length - shared;
  return cell(text.slice(0, start), end > start ? element("mark", "", text.slice(start, end)) : "", text.slice(end));
}

/** @param {(Node | string)[]} content */
function cell(...content) {
  return element("td", "", element("div", "code", ...content));
}

export function clearComparison() {
  for (const id of ["comparison", "setter-note", "setter-reason", "browser-note", "agreement"]) byId(id).replaceChildren();
}

/**
 * @param {string} input
 * @param {string | undefined} base
 * @param {string} setterName
 * @param {string} value
 */
export function showComparison(input, base, setterName, value) {
  const setter = SETTERS.find((name) => name === setterName);
  const ours = parseAndSet(whurl.URL, input, base, setter, value);
  const theirs = parseAndSet(URL, input, base, setter, value);
  const rows = GETTERS.map((name, index) => {
    const [a = "", b = ""] = [ours.values[index], theirs.values[index]];
    const heading = Object.assign(element("th", "", name), { scope: "row" });
    // https://url.spec.whatwg.org/#concept-url-origin
    if (name === "origin" && ours.scheme === "file:" && theirs.scheme === "file:") {
      return element("tr", "", heading, cell(a), cell(b, element("small", "", "The standard leaves this open.")));
    }
    return element("tr", a === b ? "" : "bad", heading, cellWithDifference(a, b), cellWithDifference(b, a));
  });
  byId("comparison").replaceChildren(...rows);
  byId("setter-note").textContent = shortened(ours.note);
  const refusal = setter && ours.before !== null && !ours.hasThrown ? diagnoseSetter(ours.before, setter, value) : null;
  const lead = ours.before === ours.values[0] ? "It declined the value. " : "It declined a part of the value. ";
  byId("setter-reason").replaceChildren(...(refusal ? [lead, ...causeAndHint(refusal)] : []));
  byId("browser-note").textContent = theirs.hasThrown && !ours.hasThrown ? shortened(`In this browser: ${theirs.note}`) : "";
  const differences = rows.filter((row) => row.className === "bad").length;
  setBadge("agreement", differences ? "bad" : "good", differences ? counted(differences, "difference") : "the same");
}
