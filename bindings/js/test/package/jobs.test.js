import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { URL, editQuery, makeRelative, normalizeURL, redactURL, scopeOf } from "whurl";
import { publicSuffixOf, registrableDomainOf, siteOf } from "whurl/site";
import { root } from "../support/paths.js";

test("normalizeURL changes only escapes, unless it is asked for more", () => {
  const url = "https://h.test./%7e%2f?utm_a=1&flag&b=%ff&%26=2#f";
  for (const [options, expected] of [
    [undefined, "https://h.test./~%2F?utm_a=1&flag&b=%FF&%26=2#f"],
    [{ sortQuery: true }, "https://h.test./~%2F?%26=2&b=%FF&flag&utm_a=1#f"],
    [{ dropKeys: ["utm_*", "&"] }, "https://h.test./~%2F?flag&b=%FF#f"],
    [{ dropKeys: ["*"], dropFragment: true }, "https://h.test./~%2F"],
    [{ dropKeys: ["*"], dropFinalDot: true }, "https://h.test/~%2F#f"],
  ]) {
    assert.equal(normalizeURL(url, options), expected);
  }
  assert.equal(normalizeURL(new globalThis.URL("a:?"), { dropEmptyQuery: true }), "a:");
  assert.equal(new URL("", url).href, url.replace("#f", ""));
  assert.throws(() => normalizeURL("https://a b"), { code: "ERR_INVALID_URL", isInBase: false, message: /a space/ });
  for (const dropKeys of ["utm_*", [/utm/]]) assert.throws(() => normalizeURL(url, { dropKeys }), /an array of strings/);
});

test("scopeOf takes a URL of any scheme, or a resolved address", () => {
  for (const [input, expected] of [
    ["redis://0x7f.1/", "loopback"],
    [new URL("http://[64:ff9b::a00:1]"), "private"],
    ["https://example.com", "name"],
    ["mailto:a@b", "no-host"],
    ["8.8.8.8", "public"],
    ["::ffff:192.0.2.1", "documentation"],
    ["[::1]", "loopback"],
    ["fe80::1%eth0", "link-local"],
  ]) {
    assert.equal(scopeOf(input), expected);
  }
  assert.throws(() => scopeOf("example.com"), { code: "ERR_INVALID_URL" });
});

test("editQuery keeps the bytes of the other pairs", () => {
  const url = "https://h.test/?a=~&b=x%20y&utm_id=1&b&c=%ff#f";
  for (const [edits, query] of [
    [{}, "?a=~&b=x%20y&utm_id=1&b&c=%ff"],
    [{ set: { utm_id: "a b&%" } }, "?a=~&b=x%20y&utm_id=a+b%26%25&b&c=%ff"],
    [{ remove: ["utm_*", "b"], append: [["a", ""], ["", "é "]], spaceAsPlus: false }, "?a=~&c=%ff&a=&=%C3%A9%20"],
    [{ remove: ["*"] }, ""],
  ]) {
    assert.equal(editQuery(url, edits), `https://h.test/${query}#f`);
  }
  for (const edits of [{ delete: ["a"] }, { remove: "a" }, { set: "a=1" }, { append: [["a"]] }]) assert.throws(() => editQuery(url, edits), TypeError);
  assert.throws(() => editQuery("//a b", {}), { code: "ERR_INVALID_URL" });
});

test("makeRelative gives a link that leads to the target, or none", () => {
  assert.equal(makeRelative("https://h.test/a/b?x", new URL("https://h.test/c?d=%26#e")), "../c?d=%26#e");
  assert.equal(makeRelative("https://h.test/", "mailto:a@b"), null);
  for (const pair of [["a b", "a:"], ["a:", "a b"]]) assert.throws(() => makeRelative(...pair), { code: "ERR_INVALID_URL" });
});

test("redactURL hides what tends to be secret", () => {
  assert.deepEqual(["mongodb://u:pw@a:1,b:2/db", "/cb?token=abc"].map(redactURL), ["mongodb://***@a:1,b:2/db", "/cb?token=***"]);
  assert.equal(redactURL("https://me:secret@h.test/feed?token=abc#key"), "https://***@h.test/feed?token=***#***");
  assert.equal(redactURL("https://me:secret@h.test:x"), "https://***@h.test:x");
});

test("a site follows plain, wildcard, exception and international rules", () => {
  for (const [url, suffix, domain, site] of [
    ["https://a.b.example.co.uk.", "co.uk.", "example.co.uk.", "example.co.uk."],
    ["https://a.b.ck", "b.ck", "a.b.ck", "a.b.ck"],
    ["https://a.www.ck", "ck", "www.ck", "www.ck"],
    ["https://mtls.run.app", "mtls.run.app", null, "mtls.run.app"],
    ["https://a.b.公司.cn", "xn--55qx5d.cn", "b.xn--55qx5d.cn", "b.xn--55qx5d.cn"],
    ["https://a.b.unlisted", "unlisted", "b.unlisted", "b.unlisted"],
    ["ssh://Git.Example.com", null, null, "example.com"],
    ["http://[::1]:8080", null, null, "[::1]"],
    ["mailto:a@b.example", null, null, null],
  ]) {
    assert.deepEqual([publicSuffixOf(url), registrableDomainOf(url), siteOf(url)], [suffix, domain, site], url);
  }
});

const listTests = process.env.PSL_TESTS ?? path.join(root, "../shared/psl/tests.txt");

test("the Public Suffix List's own cases", { skip: !fs.existsSync(listTests) && "set PSL_TESTS to the list's tests/tests.txt" }, () => {
  const cases = fs.readFileSync(listTests, "utf8").split("\n").filter((line) => !/^(\/\/|null |$)/.test(line));
  assert.ok(cases.length > 50);
  for (const [host, expected] of cases.map((line) => line.split(" "))) {
    assert.equal(registrableDomainOf(`http://${host}`), expected === "null" ? null : new URL(`http://${expected}`).host, host);
  }
});
