// Puts whurl's answer beside the browser's own, after a setter if one is chosen.

import { byId, counted, element, setBadge, shortened } from "./dom.js";
import { scrollToMark } from "./marks.js";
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
  /** @type {URL | whurl.URL | null} */
  let url = null;
  let thrown = "";
  try {
    url = new URLClass(input, base);
    if (setter) url[setter] = value;
  } catch (error) {
    if (url !== null) thrown = /** @type {Error} */ (error).message;
  }
  return { values: GETTERS.map((name) => url?.[name] ?? (name === "href" ? "(failure)" : "")), thrown };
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
  for (const id of ["comparison", "browser-note", "agreement"]) byId(id).replaceChildren();
}

/**
 * @param {string} input
 * @param {string | undefined} base
 * @param {(typeof SETTERS)[number] | undefined} setter
 * @param {string} value
 */
export function showComparison(input, base, setter, value) {
  const ours = parseAndSet(whurl.URL, input, base, setter, value);
  const theirs = parseAndSet(URL, input, base, setter, value);
  const rows = GETTERS.map((name, index) => {
    const [a = "", b = ""] = [ours.values[index], theirs.values[index]];
    const heading = Object.assign(element("th", "", name), { scope: "row" });
    // https://url.spec.whatwg.org/#concept-url-origin
    if (name === "origin" && [ours, theirs].every(({ values: [href = ""] }) => /^(blob:)? *file:/i.test(href))) {
      return element("tr", "", heading, cell(a), cell(b, element("small", "", "The standard leaves this open.")));
    }
    return element("tr", a === b ? "" : "bad", heading, cellWithDifference(a, b), cellWithDifference(b, a));
  });
  byId("comparison").replaceChildren(...rows);
  byId("comparison").querySelectorAll("tr.bad .code").forEach(scrollToMark);
  byId("browser-note").textContent = theirs.thrown && !ours.thrown ? shortened(`In this browser: The setter threw. ${theirs.thrown}`) : "";
  const differences = rows.filter((row) => row.className === "bad").length;
  setBadge("agreement", differences ? "bad" : "good", differences ? counted(differences, "difference") : "the same");
}
