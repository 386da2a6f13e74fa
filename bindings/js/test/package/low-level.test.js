import assert from "node:assert/strict";
import { test } from "node:test";
import * as whurl from "whurl";
import { isValidURLString, validate } from "whurl/validation";

const { URL, basicURLParse, parseURL, serializeHost, serializeURL } = whurl;

test("a record is a plain object", () => {
  assert.deepEqual(parseURL("http://u:p@0x7f.1:0/a//?#"), {
    scheme: "http", username: "u", password: "p", host: 0x7f000001, port: 0, path: ["a", "", ""], query: "", fragment: "",
  });
  assert.deepEqual(parseURL("a://[1::ffff]").host, [1, 0, 0, 0, 0, 0, 0, 0xffff]);
  assert.deepEqual(["http://0", "http://255.255.255.255", "a://", "a:"].map((input) => parseURL(input).host), [
    0, 0xffffffff, "", null,
  ]);
  assert.equal(parseURL("a://1.2.3.4").host, "1.2.3.4");
});

test("an IPv6 address that a record inherits or keeps is the same array", () => {
  const baseURL = parseURL("http://[::1]/");
  assert.equal(parseURL("a", { baseURL }).host, baseURL.host);
  assert.equal(basicURLParse("1", { url: { ...baseURL }, stateOverride: "port" }).host, baseURL.host);
  assert.deepEqual(parseURL("//[::2]", { baseURL }).host, [0, 0, 0, 0, 0, 0, 0, 2]);
});

test("the file: URL that does not parse back to itself keeps its form", () => {
  const url = new URL("http://localhost/C|/");
  url.protocol = "file";
  new URL("a:").hash = "another URL in between";
  url.search = "q";
  assert.equal(url.href, "file://localhost/C|/?q");
  assert.equal(new URL("x", url).href, "file:///C:/x");
  url.host = "";
  new URL("a:").hash = "another URL in between";
  url.hash = "f";
  assert.equal(url.href, "file:///C|/?q#f");

  const baseURL = parseURL("http://localhost/C|/");
  basicURLParse("file:", { url: baseURL, stateOverride: "scheme start" });
  assert.equal(serializeURL(parseURL("x", { baseURL })), "file://localhost/C|/x");
});

test("an override or a record that no standard uses is a TypeError, and changes nothing", () => {
  const cases = [
    ["mailto:a", "host"], ["mailto:a", "hostname"], ["mailto:a", "path start"], ["file:///", "port"], ["a:/", "port"],
    ["a:/", "query"], ["a:/", "fragment"], ["a:/", "authority"], ["a:/", "toString"], ["a:/", undefined],
  ];
  for (const [href, stateOverride] of cases) {
    const url = parseURL(href);
    assert.throws(() => basicURLParse("1", { url, stateOverride }), TypeError);
    assert.deepEqual(url, parseURL(href));
  }
  assert.throws(() => basicURLParse("1", { stateOverride: "port" }), TypeError);
  const url = { ...parseURL("a:/"), path: ["a/b", ".."] };
  assert.throws(() => basicURLParse("c", { url, stateOverride: "path start" }), TypeError);
  for (const baseURL of ["http://h/", new URL("http://h/"), { ...parseURL("http://h/"), host: "a b" }]) {
    assert.throws(() => parseURL("x", { baseURL }), TypeError);
  }
  for (const host of [-1, 1.5, 2 ** 32, [1], Array(8).fill(65536), null, undefined]) {
    assert.throws(() => serializeHost(host), TypeError);
  }
});

test("a legacy encoding applies only to the query of some schemes", () => {
  const options = { encoding: "windows-1252" };
  assert.equal(serializeURL(parseURL("http://h/é?a#é", options)), "http://h/%C3%A9?a#%C3%A9");
  assert.equal(parseURL("wss://h/?é", options).query, "%C3%A9");
  for (const encoding of ["UTF-8", " UTF-8\n", "unicode-1-1-utf-8", "utf-16le", "replacement", "", null]) {
    assert.equal(parseURL("http://h/?é", { encoding }).query, "%C3%A9");
  }
  assert.equal(parseURL("\0http://h/?a\x1B \0", options).query, "a");
  assert.equal(parseURL("http://h/?a\x1B#", options).query, "a%1B");
  assert.throws(() => parseURL("http://h/?é", { encoding: "no such label" }), RangeError);
  assert.equal(parseURL("http://h/?é '☃", options).query, "%E9%20%27%26%239731%3B");
  assert.equal(basicURLParse("#é", { ...options, url: parseURL("http://h/?"), stateOverride: "query" }).query, "%23%E9");
});

test("domains", () => {
  assert.deepEqual(["ÖBB.at", "ｔｅｓｔ.com", "test＠.com", "a b", "", "0x7f.1"].map(whurl.domainToASCII), [
    "xn--bb-eka.at", "test.com", "", "", "", "127.0.0.1",
  ]);
  assert.deepEqual(["XN--FA-HIA.example", "xn--ls8h.la", "XN--A.example", "A B"].map(whurl.domainToUnicode), [
    "faß.example", "💩.la", "xn--a.example", "A B",
  ]);
});

test("validation ranges are indices into the caller's string", () => {
  const input = " https://😀@é.example\\\uD800\t😀 %?é|";
  const { href, errors, trace, isTruncated } = validate(input);
  assert.equal(href, new URL(input).href);
  assert.deepEqual(errors.map(({ kind, start, end }) => [kind, input.slice(start, end)]), [
    ["invalid-URL-unit", " "], ["invalid-URL-unit", "\t"], ["invalid-credentials", "😀@"], ["invalid-reverse-solidus", "\\"],
    ["invalid-URL-unit", "\uD800"], ["invalid-URL-unit", " "], ["invalid-URL-unit", "%"], ["invalid-URL-unit", "|"],
  ]);
  assert.deepEqual(trace.slice(-4).map(({ state, start, end }) => [state, input.slice(start, end)]), [
    ["host", "é.example"], ["path start", "\\"], ["path", "\uD800\t😀 %?"], ["query", "é|"],
  ]);
  assert.equal(isTruncated, false);
});

test("validation of a failure, against a base, and of too many errors", () => {
  const { href, errors } = validate("//h:99999", new URL("https://example.com/"));
  assert.deepEqual([href, errors], [null, [{ kind: "port-out-of-range", message: errors[0].message, start: 4, end: 9 }]]);
  assert.match(errors[0].message, /65535/);
  assert.throws(() => validate("a:", "no base"), { code: "ERR_INVALID_URL", isInBase: true });
  const many = validate(`a:${"|".repeat(2000)}`);
  assert.deepEqual([many.errors.length, many.isTruncated], [1000, true]);
  assert.equal(validate(`a://${"@".repeat(2000)}`).errors.length, 1001);
  assert.deepEqual(["a:\uFFFD", "a:\uD800"].map((input) => isValidURLString(input)), [true, false]);
});
