// Runs cases through whatwg-url for `cargo xtask differential`. Each line of input is a JSON list of
// cases, and gets one line with their answers. `src/case.rs` has the other side of the format.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";

// The JavaScript tools are installed in `bindings`.
const whatwg = createRequire(new URL("../bindings/", import.meta.url))("whatwg-url");

/** @typedef {{ input: string, base: string | null, setters: [string, string][], chains: string[][] | null }} Case */

const GETTERS = /** @type {const} */ ([
  "href",
  "origin",
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
]);

/**
 * @param {URL} url
 * @returns {string[]}
 */
function attributes(url) {
  return GETTERS.map((name) => url[name]);
}

/** @type {Map<string | null, object | null>} */
const baseRecords = new Map([[null, null]]);

/**
 * @param {Case} testCase
 * @returns {string[]}
 */
function parse({ input, base }) {
  if (!baseRecords.has(base)) {
    baseRecords.set(base, whatwg.parseURL(base ?? ""));
  }
  const baseURL = baseRecords.get(base);
  const { url, validationErrors } = whatwg.parseURLWithValidationErrors(input, { baseURL });
  const answer = [validationErrors.join(" "), String(whatwg.isValidURLString(input, { baseURL }))];
  if (url === null) {
    return answer;
  }
  const parsed = new whatwg.URL(input, base ?? undefined);
  return [...answer, String(parsed.searchParams), ...attributes(parsed)];
}

/**
 * @param {Case} testCase
 * @returns {string[]}
 */
function edit({ input, setters }) {
  const url = whatwg.URL.parse(input);
  if (url === null) {
    return [];
  }
  return setters.flatMap(([name, value]) => {
    if (name !== "href" || whatwg.URL.canParse(value)) {
      Reflect.set(url, name, value);
    }
    return attributes(url);
  });
}

/**
 * @param {Case} testCase
 * @returns {string[]}
 */
function answerTo(testCase) {
  const resolved = (/** @type {string | null} */ base, /** @type {string} */ link) => whatwg.URL.parse(link, base)?.href ?? "";
  if (testCase.chains !== null) return testCase.chains.map((links) => links.reduce(resolved, testCase.base ?? ""));
  return testCase.setters.length > 0 ? edit(testCase) : parse(testCase);
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {Case[]} */
  const cases = JSON.parse(line);
  console.log(JSON.stringify(cases.map(answerTo)));
}
