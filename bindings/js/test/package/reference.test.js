// Compares with whatwg-url, the standard's reference implementation, on seeded input.

import assert from "node:assert/strict";
import { test } from "node:test";
import whatwgUrl from "whatwg-url";
import * as whurl from "whurl";
import { generator } from "../support/generate.js";
import { files, needsWpt } from "../support/wpt-files.js";
import { casesOf } from "../support/wpt.js";

const SETTERS = ["protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"];
const GETTERS = ["href", "origin", ...SETTERS];
const ROUNDS = Number(process.env.WHURL_ROUNDS ?? 3000);

/**
 * The standard's parser takes a scalar value string, so lone surrogates are replaced before it removes tabs and
 * newlines. whatwg-url's record functions skip that step, and join two that only those separate into a character.
 * For just such input, the reference is given the step that it lacks. whurl always gets the input as it is.
 */
const SPLIT_PAIR = /[\uD800-\uDBFF][\t\n\r]+[\uDC00-\uDFFF]/;
const reference = { ...whatwgUrl };
for (const name of ["parseURL", "basicURLParse", "parseURLWithValidationErrors"]) {
  reference[name] = (input, options) => {
    const result = whatwgUrl[name](SPLIT_PAIR.test(input) ? input.toWellFormed() : input, options);
    // A lone surrogate is a validation error, and the U+FFFD that replaces it is not. U+FFFF is the same error.
    if (result?.validationErrors && SPLIT_PAIR.test(input)) {
      result.validationErrors = whatwgUrl[name](input.replace(/\p{Surrogate}/gu, "\uFFFF"), options).validationErrors;
    }
    return result;
  };
}

/** Runs `scenario` with each library on the same input, and compares all that it logs. */
function compare(scenario, rounds = ROUNDS) {
  let logged = 0;
  for (let round = 0; round < rounds; round++) {
    const [actual, expected] = [whurl, reference].map((library) => {
      const log = [];
      scenario(library, generator(Math.imul(round, 2654435761)), (...items) => log.push(JSON.stringify(items)), round);
      return log;
    });
    assert.deepEqual(actual, expected);
    logged += actual.length;
  }
  assert.ok(logged > rounds / 2, "the scenario did next to nothing");
}

const attributes = (url) => url && GETTERS.map((name) => url[name]);

function errorName(action) {
  try {
    action();
  } catch (error) {
    return error.name;
  }
}

test("exports all that whatwg-url does", () => {
  assert.deepEqual(Object.keys(reference).filter((name) => !(name in whurl)), []);
});

test("whatwg-url's records join a split surrogate pair, where its own URL class and whurl do not", () => {
  const input = "a:\uD83D\t\uDE00";
  const paths = [whatwgUrl.parseURL(input).path, new whatwgUrl.URL(input).pathname, whurl.parseURL(input).path];
  assert.deepEqual(paths, ["%F0%9F%98%80", "%EF%BF%BD%EF%BF%BD", "%EF%BF%BD%EF%BF%BD"]);
});

test("a scheme with the name of a property of every object is not special", () => {
  for (const { URL } of [whurl, whatwgUrl]) assert.equal(new URL("constructor://É").href, "constructor://%C3%89");
});

test("appending to a path that a change of scheme has left starting with C|", () => {
  for (const input of ["", "x", "xx", "..", "../..", "../../D|/..", "../../x", "./C|"]) {
    const [actual, expected] = [whurl, whatwgUrl].map(({ parseURL, basicURLParse }) => {
      const url = basicURLParse("file:", { url: parseURL("http://h/C|/a"), stateOverride: "scheme start" });
      return basicURLParse(input, { url, stateOverride: "path start" });
    });
    assert.deepEqual(actual, expected);
  }
});

test("parsing against a base", () => {
  compare(({ URL }, random, log) => {
    const base = random.below(3) ? random.url() : undefined;
    for (const input of [random.url(), random.text(), random.text()]) {
      log(input, base, attributes(URL.parse(input, base)), URL.canParse(input, base));
    }
  });
});

test("sequences of setters and search parameter edits, on two URLs in turn", () => {
  compare(({ URL }, random, log) => {
    const urls = [URL.parse(random.url()), URL.parse(random.url())].filter(Boolean);
    for (let step = 0; step < 10 && urls.length > 0; step++) {
      const url = random.pick(urls);
      const action = random.pick([...SETTERS, "protocol", "href", "append", "set", "delete", "sort", "resolve"]);
      const values = [random.value(), random.value()];
      if (action === "href") log(errorName(() => (url.href = random.url())));
      else if (action === "resolve") log(URL.parse(values[0], url)?.href);
      else if (SETTERS.includes(action)) url[action] = values[0];
      else url.searchParams[action](...values.slice(0, action === "delete" ? 1 + random.below(2) : 2));
      // A read can change how a URL is stored, so some steps go without.
      log(action, values, random.below(2) && attributes(url), random.below(3) || [...url.searchParams]);
    }
    log(urls.map(attributes));
  });
});

test("forms", () => {
  compare(({ URLSearchParams, percentDecodeString, percentDecodeBytes }, random, log) => {
    const form = random.text(12);
    const params = new URLSearchParams(form);
    log(form, [...params], `${params}`, [...percentDecodeString(form)], [...percentDecodeBytes(Buffer.from(form, "latin1"))]);
  });
  const ascii = [[String.fromCharCode(...Array(128).keys()), ""]];
  assert.equal(`${new whurl.URLSearchParams(ascii)}`, `${new reference.URLSearchParams(ascii)}`);
});

function logRecord(library, log, url) {
  const { serializeURL, serializeURLOrigin, serializePath, serializeHost } = library;
  log(url, serializeURL(url), serializeURL(url, true), serializeURLOrigin(url), serializePath(url));
  log(url.host !== null && serializeHost(url.host), library.cannotHaveAUsernamePasswordPort(url));
}

/** Does to `url` what the standards do before they parse, or else leaves a component to append to. */
function prepare(library, url, state, isAppending) {
  if (state === "query" || state === "fragment") url[state] = (isAppending && url[state]) || "";
  else if (state === "port") return !library.cannotHaveAUsernamePasswordPort(url);
  else if (state !== "scheme start" && library.hasAnOpaquePath(url)) return false;
  else if (state === "path start" && !isAppending) url.path = [];
  return true;
}

test("records through state overrides, and then as bases", () => {
  const states = ["scheme start", "scheme start", "host", "hostname", "port", "path start", "query", "fragment"];
  compare((library, random, log) => {
    const url = library.parseURL(random.url());
    for (let step = 0; step < 6 && url; step++) {
      const stateOverride = random.pick(states);
      const input = random.value() + (stateOverride === "scheme start" && random.below(4) ? ":" : "");
      if (!prepare(library, url, stateOverride, random.below(2))) continue;
      const result = library.basicURLParse(input, { url, stateOverride });
      log(stateOverride, input, result === url, result === null);
      if (!library.cannotHaveAUsernamePasswordPort(url) && random.below(4) === 0) {
        library[random.pick(["setTheUsername", "setThePassword"])](url, input);
      }
      logRecord(library, log, url);
      log(library.parseURL(random.text(), { baseURL: url }));
    }
  });
});

test("queries in legacy encodings", () => {
  const encodings = ["windows-1252", "Shift_JIS", "ISO-2022-JP", "gb18030", "GBK", "Big5", "EUC-KR", "EUC-JP", "x-user-defined"];
  compare((library, random, log) => {
    const encoding = random.pick(encodings);
    const query = () => random.text() + random.pick(["", "日本", "€", "¥‾", "\x1B", "ソ", "\uF780"]) + random.text(2);
    const baseURL = library.parseURL(random.url());
    const input = `${random.pick([random.url(), ""])}?${query()}`;
    const url = library.parseURL(input, { baseURL, encoding });
    log(input, encoding, url, library.parseURLWithValidationErrors(input, { baseURL, encoding }));
    if (url && url.query !== null) log(library.basicURLParse(query(), { url, stateOverride: "query", encoding }));
  });
});

function logValidation(library, log, input, base) {
  const baseURL = base === null ? null : library.parseURL(base);
  const { url, validationErrors } = library.parseURLWithValidationErrors(input, { baseURL });
  log(input, base, url, validationErrors, library.isValidURLString(input, { baseURL }));
}

test("validation, on WPT's input", needsWpt, () => {
  const cases = casesOf(files["urltestdata.json"]);
  compare((library, _, log, round) => logValidation(library, log, cases[round].input, cases[round].base), cases.length);
});

test("validation, on generated input", () => {
  compare((library, random, log) => logValidation(library, log, random.url(), random.url()));
});
