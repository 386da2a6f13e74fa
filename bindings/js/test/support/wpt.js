// Runs WPT's data in any runtime: it imports nothing of a runtime's own.

import { checkPattern } from "./pattern-wpt.js";

export const ATTRIBUTES = [
  "href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash",
];

/** They expect U+3E8AC to be unassigned, as in Unicode 17. The module has Unicode 18, which assigns it. */
const KNOWN_DIFFERENCES = ["\u{3E8AC}\u3002\u0729\u3002\uCBD95", "\u{3E8AC}\u3002\u0729\u3002\u110D\u1173\u11AC5"];

function expect(actual, expected, what) {
  if (actual !== expected) throw new Error(`${what} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
}

function errorCode(action) {
  try {
    action();
  } catch (error) {
    return error instanceof TypeError && error.code;
  }
}

function checkParse({ URL, parseURL, serializeURL, validate }, test) {
  const base = test.base ?? undefined;
  expect(URL.canParse(test.input, base), !test.failure, "canParse");
  // `validate` throws if the base does not parse, so a bad base cannot pass for an expected failure.
  expect(validate(test.input, base).href, test.href ?? null, "validate");
  if (test.failure) {
    expect(URL.parse(test.input, base), null, "parse");
    return expect(errorCode(() => new URL(test.input, base)), "ERR_INVALID_URL", "the error");
  }
  const url = new URL(test.input, base);
  for (const name of ATTRIBUTES.filter((name) => name in test)) expect(url[name], test[name], name);
  if ("searchParams" in test) expect(`${url.searchParams}`, test.searchParams, "searchParams");
  expect(new URL(url.href).href, test.href, "the href, parsed again");
  expect(serializeURL(parseURL(test.input, { baseURL: base && parseURL(base) })), test.href, "the record");
}

function checkSetter({ URL }, test) {
  const url = new URL(test.href);
  url[test.setter] = test.new_value;
  for (const [name, value] of Object.entries(test.expected)) expect(url[name], value, name);
}

function checkHost({ URL }, { input, output }) {
  expect(URL.parse(`https://${input}/x`)?.href ?? null, output && `https://${output}/x`, "href");
  for (const setter of ["host", "hostname"]) {
    const url = new URL("https://x/x");
    url[setter] = input;
    expect(url[setter], output ?? "x", setter);
  }
}

function checkIdna(whurl, { input, output }) {
  // WPT escapes what would end the host.
  checkHost(whurl, { input: input.replace(/[/?#\\]/g, encodeURIComponent), output });
}

function checkEncoding({ URL, parseURL }, { input, output }) {
  const url = new URL(`https://example.com/?${input}#${input}`);
  expect(url.search, `?${output["utf-8"]}`, "search");
  expect(url.hash, `#${output["utf-8"]}`, "hash");
  for (const [encoding, query] of Object.entries(output)) {
    const record = parseURL(`https://example.com/?${input}#${input}`, { encoding });
    expect(record.query, query, `the query in ${encoding}`);
    expect(record.fragment, output["utf-8"], `the fragment in ${encoding}`);
  }
}

const CHECKS = {
  "urltestdata.json": checkParse,
  "urltestdata-javascript-only.json": checkParse,
  "setters_tests.json": checkSetter,
  "toascii.json": checkHost,
  "IdnaTestV2.json": checkIdna,
  "IdnaTestV2-removed.json": checkIdna,
  "percent-encoding.json": checkEncoding,
  "urlpatterntestdata.json": checkPattern,
};

export const FILES = Object.keys(CHECKS);

export function casesOf(json) {
  const data = JSON.parse(json);
  const withSetter = ([setter, tests]) => (setter === "comment" ? [] : tests.map((test) => ({ setter, ...test })));
  return Array.isArray(data) ? data.filter((test) => typeof test === "object") : Object.entries(data).flatMap(withSetter);
}

function passes(check, whurl, test) {
  try {
    check(whurl, test);
    return true;
  } catch {
    return false;
  }
}

/** Whether a host in the case may be one that `whurl/slim` leaves to the runtime. */
const mayAskRuntime = (test) => /[^\0-\x7f]|%[89a-f]/i.test([test.input, test.base, test.href, test.new_value].join());

/**
 * Gives a line that sums up the run, or throws with every failure. `whurl` has the exports of `whurl/validation` and
 * `whurl/pattern` too. With `isSlim`, an international host may differ, but no more often than with the runtime's own `URL`.
 */
export function runWpt(whurl, files, isSlim = false) {
  const failures = [];
  let [passed, known, runtimeFailures] = [0, 0, 0];
  for (const [file, check] of Object.entries(CHECKS)) {
    // An empty host cannot be written in a URL, so WPT skips it too.
    const cases = casesOf(files[file]).filter((test) => check !== checkIdna || test.input !== "");
    if (cases.length === 0) failures.push(`${file} has no cases`);
    for (const test of cases) {
      const isOfHost = check === checkHost || check === checkIdna;
      const isKnown = isSlim ? isOfHost && mayAskRuntime(test) : KNOWN_DIFFERENCES.includes(test.input);
      if (isSlim && isOfHost && !passes(check, { URL: globalThis.URL }, test)) runtimeFailures++;
      try {
        check(whurl, test);
        if (isKnown && !isSlim) failures.push(`${file}: ${JSON.stringify(test)} passes, but is listed as a difference`);
        passed++;
      } catch (error) {
        if (isKnown) known++;
        else failures.push(`${file}: ${JSON.stringify(test)}: ${error.message}`);
      }
    }
  }
  if (isSlim && known > runtimeFailures) failures.push(`${known} hosts differ, and only ${runtimeFailures} with the runtime's URL`);
  if (failures.length > 0) throw new Error(`${failures.length} WPT failures:\n${failures.join("\n")}`);
  return `WPT: ${passed} passed, ${known} known differences${isSlim ? `; the runtime's own URL fails ${runtimeFailures} hosts` : ""}`;
}
