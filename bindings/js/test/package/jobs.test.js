import assert from "node:assert/strict";
import { test } from "node:test";
import { URL, normalizeURL, scopeOf } from "whurl";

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
