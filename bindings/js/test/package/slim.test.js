import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as whurl from "whurl";
import { validate } from "whurl/validation";
import { runScript } from "../support/run.js";

// On a server `whurl/slim` is `whurl`, so these are the files that a bundler would take.
const [file, patternFile, validationFile] = ["index", "pattern", "validation"].map((name) => new URL(`dist/modules/slim/${name}.js`, import.meta.resolve("whurl/package.json")));
const [slim, { URLPattern }, { validate: validateSlim }] = [await import(file), await import(patternFile), await import(validationFile)];

test("in Node, whurl/slim is whurl, so that a program has one parser", async () => {
  assert.equal((await import("whurl/slim")).URL, whurl.URL);
  assert.equal(createRequire(import.meta.url)("whurl/slim/validation").validate, validate);
});

test("whurl/slim has the exports of whurl", () => assert.deepEqual(Object.keys(slim), Object.keys(whurl)));

test("hosts that every runtime knows are read as whurl reads them", () => {
  for (const host of [
    "Bücher.example", "faß.de.", "日本。jp", "０ｘ７ｆ.１", "a\u00ADb", "\u00AD", "é/", "é%2Fa", "é%40a", "é%3A1", "é%20a", "é%25", "a\uFF0Fb",
    "%C3", "é.1", "xn--a", "xn--a.é", "xn--9ca", "\u0301a", "\u05D0.\u05D1", "é_a", "-é", "é..a", "é*",
  ]) {
    const url = `http://${host}/`;
    assert.equal(slim.URL.parse(url)?.href, whurl.URL.parse(url)?.href, host);
    assert.equal(slim.domainToUnicode(host), whurl.domainToUnicode(host), host);
    const kinds = ({ errors }) => errors.map(({ kind }) => kind);
    assert.deepEqual(kinds(validateSlim(url)), kinds(validate(url)), host);
  }
  assert.ok(new URLPattern("https://*.bücher.example").test("https://a.BÜCHER.example"));
});

test("an error has its kind and its place, and validation has the cause", () => {
  assert.throws(() => new slim.URL(" https://example.com:70000/"), { code: "ERR_INVALID_URL", kind: "port-out-of-range", offset: 21 });
  assert.deepEqual(validateSlim("https://a\uFF0Fb").errors, validate("https://a\uFF0Fb").errors);
});

test("only an international host needs the runtime's URL, and slim can take that one's place", () => {
  const parse = `(input) => { try { return new slim.URL(input).host; } catch (error) { return error.message; } }`;
  const hosts = (setup) => runScript(`(async () => { ${setup}; console.log(JSON.stringify(["ws://xn--9ca", "ws://é"].map(${parse}))); })()`);
  assert.match(hosts(`delete globalThis.URL; const slim = await import("${file}")`).join(), /^xn--9ca,whurl\/slim needs the runtime's URL/);
  assert.deepEqual(hosts(`const slim = await import("${file}"); globalThis.URL = slim.URL`), ["xn--9ca", "xn--9ca"]);
});
