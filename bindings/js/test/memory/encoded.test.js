// Gives every entry point text that is within the limit as it is written, and over it once it is encoded. A process
// that runs out of heap dies, so each group of calls runs in a process of its own, with a heap of 1 GB.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { describe, test } from "node:test";
import { runScript } from "../support/run.js";

const PRELUDE = `
  const { isDeepStrictEqual } = require("node:util");
  const whurl = require("whurl"), validation = require("whurl/validation"), wrapper = require("whurl/webidl2js-wrapper");
  const { URLPattern, URLPatternSet } = require("whurl/pattern");
  const site = require("whurl/site"), rules = require("whurl/rules");
  require("whurl/encodings");
  const window = { Array, Object, TypeError };
  for (const name of ["URL", "URLSearchParams"]) wrapper[name].install(window, ["Window"]);
  const href = "https://u:p@h/p?a=1#f";
  const url = new whurl.URL(href), windowURL = new window.URL(href), record = whurl.parseURL(href);
  const params = new whurl.URLSearchParams("a=1"), windowParams = new window.URLSearchParams("a=1");
  const pattern = new URLPattern(), set = new URLPatternSet([pattern]);
  const state = () => [
    url.href, windowURL.href, whurl.serializeURL(record),
    [url.searchParams, windowURL.searchParams, params, windowParams].map((list) => [String(list), [...list]]),
  ];
  const before = state();
  function outcome(call) {
    let result;
    try { result = call(); } catch (error) { result = error.kind ?? (/256 MiB/.test(error.message) ? error.name : String(error)); }
    return isDeepStrictEqual(state(), before) ? result : "something changed";
  }`;

/** `calls` has the outcome of each expression: its value, or the kind or else the name of what it throws. */
function assertOutcomes(text, calls) {
  const entries = Object.keys(calls).map((call) => `[${JSON.stringify(call)}, outcome(() => ${call})]`);
  const script = `${PRELUDE}; const text = ${text}, long = "https://h/?" + text; console.log(JSON.stringify([${entries}]));`;
  assert.deepEqual(Object.fromEntries(runScript(script, ["--max-old-space-size=1024"])), calls);
}

const each = (names, call, outcome) => Object.fromEntries(names.map((name) => [call(name), outcome]));
const refused = (...calls) => each(calls, (call) => call, "RangeError");

const SEARCH_PARAMS = {
  ...each(["url.searchParams", "windowURL.searchParams", "params", "windowParams"], (list) => `${list}.append("b", text)`, "RangeError"),
  ...each(["url.searchParams", "windowURL.searchParams", "params", "windowParams"], (list) => `${list}.set("a", text)`, "RangeError"),
  ...refused(`url.searchParams.append(text, "")`, `url.searchParams.set(text, "")`, `new whurl.URLSearchParams().append("b", text)`),
  ...each(["text", "{ text }", `[["a", text]]`], (init) => `String(new whurl.URLSearchParams(${init}))`, "RangeError"),
  ...refused("String(new window.URLSearchParams({ text }))", "String(wrapper.URLSearchParams.create(window, [{ text }]))"),
  "[params.get(text), params.getAll(text), params.has(text), params.delete(text)]": [null, [], false, null],
};

const URLS = {
  ...each(["username", "password", "host", "hostname", "pathname", "search", "hash"], (name) => `url.${name} = text`, "RangeError"),
  ...each(["protocol", "port"], (name) => `void (url.${name} = text)`, null),
  "windowURL.search = text": "RangeError",
  ...each(["url", "windowURL"], (name) => `${name}.href = long`, "too-long"),
  ...each(["whurl", "window"], (name) => `new ${name}.URL(long)`, "too-long"),
  "new whurl.URL(text, href)": "too-long",
  "new whurl.URL(href, long)": "too-long",
  "wrapper.URL.create(window, [long])": "too-long",
  "[whurl.URL.parse(long), whurl.URL.canParse(long)]": [null, false],
};

const FUNCTIONS = {
  ...each(["parseURL", "basicURLParse"], (name) => `whurl.${name}(long)`, null),
  ...each(["host", "hostname", "path start", "query", "fragment"], (state) => `whurl.basicURLParse(text, { url: record, stateOverride: "${state}" })`, "RangeError"),
  ...each(["setTheUsername", "setThePassword"], (name) => `whurl.${name}(record, text)`, "RangeError"),
  ...each(["domainToASCII", "domainToUnicode"], (name) => `whurl.${name}(text)`, "RangeError"),
  ...each(["normalizeURL", "scopeOf"], (name) => `whurl.${name}(long)`, "too-long"),
  "whurl.redactURL(long)": "https://h/?***",
  ...each(["publicSuffixOf", "registrableDomainOf", "siteOf"], (name) => `site.${name}(long)`, "too-long"),
  ...refused("whurl.editQuery(href, { set: { a: text } })", "whurl.makeRelative(href, long)", "whurl.sameOriginLocation(href, text)"),
  ...refused("rules.diagnosePattern(text)", "rules.strict(text)", "new rules.Rewrite('/a', text)"),
  ...each(["fillPathname", "fillURL"], (name) => `rules.${name}("/:a", { a: text })`, "RangeError"),
  "whurl.normalizeURL(href, { dropKeys: [text] })": "RangeError",
  ...refused("new whurl.Link(text)", "new rules.Policy({ allow: [text] })"),
  "new rules.Policy().parse(long)": "too-long",
  "whurl.percentDecodeString(text).length > 0": true,
  "whurl.percentDecodeBytes(new Uint8Array(257 << 20))": "RangeError",
};

const VALIDATION = {
  "validation.validate(long).errors.at(-1).kind": "too-long",
  "validation.validate(href, long)": "too-long",
  "validation.explainHost(long)": [],
  "validation.findSecrets(long)": [],
  "validation.explainSetter(href, 'search', text).findings[0].kind": "too-long",
  "validation.diagnoseSetter(href, 'search', text).kind": "too-long",
  "validation.parseURLWithValidationErrors(long).url": null,
  "typeof validation.isValidURLString(long)": "boolean",
};

const PATTERNS = {
  ...each(["long", "{ pathname: text }"], (input) => `new URLPattern(${input})`, "too-long"),
  "new URLPattern('/a', long)": "invalid-base",
  "new URLPatternSet([long])": "too-long",
  "[pattern.test(long), pattern.exec(long)]": [false, null],
  "[set.test(long), set.exec(long), set.find(long), set.findTarget('/' + text)]": [false, null, null, null],
  ...each(["username", "password", "hostname", "pathname", "search", "hash"], (name) => `pattern.test({ ${name}: text })`, "RangeError"),
};

const GROUPS = { "search params": SEARCH_PARAMS, "URL": URLS, "functions": FUNCTIONS, "validation": VALIDATION, "patterns": PATTERNS };

test("every export that takes text is tried", () => {
  // The function that `guardedFetch` returns gives its text to `Policy.parse` first.
  const takesNoText = /^(serialize|hasAnOpaquePath|cannotHave|Refusal|guardedFetch)/;
  const require = createRequire(import.meta.url);
  const entries = Object.keys(require("whurl/package.json").exports).filter((entry) => !entry.endsWith(".json"));
  const names = entries.flatMap((entry) => Object.keys(require(`whurl${entry.slice(1)}`)));
  const calls = Object.values(GROUPS).flatMap(Object.keys).join();
  assert.deepEqual(names.filter((name) => !takesNoText.test(name) && !calls.includes(`${name}(`)), []);
});

describe("with a heap of 1 GB", () => {
  // This text, like that of the next test, has 300 MiB once it is percent-encoded.
  for (const [name, calls] of Object.entries(GROUPS)) test(name, () => assertOutcomes(`"é".repeat(50 << 20)`, calls));

  test("lone surrogates, where JavaScript and not the module replaces them", () => {
    assertOutcomes(`"\\uD800".repeat((100 << 20) / 3)`, {
      ...refused(`url.searchParams.append("b", text)`, `url.searchParams.set("a", text)`, "String(new whurl.URLSearchParams(text))"),
      "validation.validate(long).errors.at(-1).kind": "too-long",
    });
  });

  test("a query that is over the limit only in its legacy encoding", () => {
    // This character has twelve characters as escaped UTF-8, and fifteen as an escaped character reference.
    const encodings = ["windows-1252", "Shift_JIS", "ISO-2022-JP"];
    assertOutcomes(`"😀".repeat(18 << 20)`, {
      ...each(encodings, (encoding) => `whurl.basicURLParse(text, { url: record, stateOverride: "query", encoding: "${encoding}" })`, "RangeError"),
      "whurl.parseURL(long, { encoding: 'windows-1252' })": "RangeError",
    });
  });

  test("values that are over the limit only together", () => {
    assertOutcomes(`"é".repeat(1000)`, {
      "String(new whurl.URLSearchParams(Array(50_000).fill(['a', text])))": "RangeError",
      "{ const { searchParams } = new whurl.URL(href); for (;;) searchParams.append('a', text); }": "RangeError",
      "{ const { searchParams } = new whurl.URL(href); for (;;) searchParams.append('a', ' '.repeat(1000)); }": "RangeError",
      "whurl.normalizeURL(href, { dropKeys: Array(50_000).fill(text) })": "RangeError",
    });
  });

  test("a value that is over the limit only with the rest of its URL", () => {
    const withLongPath = (call) => `{ const url = { ...record, path: ["a".repeat(200 << 20)] }; return whurl.${call}; }`;
    assertOutcomes(`"é".repeat(10 << 20)`, refused(
      `new whurl.URL("a:".padEnd(200 << 20, "a")).searchParams.append("a", text)`,
      withLongPath(`basicURLParse(text, { url, stateOverride: "query" })`),
      withLongPath("setTheUsername(url, text)"),
    ));
  });

  test("a query that grows over the limit when it is written as a form", () => {
    assertOutcomes(`"!".repeat(100 << 20)`, refused("new whurl.URL(long).searchParams.sort()", "new whurl.URL(long).searchParams.append('a', '')"));
  });

  test("a base whose path is too long for a pattern", () => {
    assertOutcomes(`"https://h/" + "(".repeat(150 << 20) + "/"`, each(["{ baseURL: text }", "'a', text"], (input) => `new URLPattern(${input})`, "too-long"));
  });

  test("text with many escapes that stays within the limit", () => {
    assertOutcomes(`"é".repeat(40 << 20)`, {
      "{ const url = new whurl.URL('a:'); url.searchParams.append('a', text); return url.href.length; }": 5 + (240 << 20),
      "new whurl.URLSearchParams('a=' + '+'.repeat(50 << 20)).get('a').length": 50 << 20,
    });
  });
});
