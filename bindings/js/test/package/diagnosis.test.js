// The library's diagnosis, as it arrives in errors and in `whurl/validation`. `tests/library/diagnosis.rs` has the causes in full.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { URL } from "whurl";
import { diagnoseSetter, explainHost, explainSetter, findSecrets, validate } from "whurl/validation";

function errorOf(...args) {
  try {
    new URL(...args);
  } catch (error) {
    return error;
  }
  assert.fail("it parsed");
}

test("an error has the cause, the place and the hint", () => {
  const error = errorOf("https://😀@example.com：8080/");
  const message = "a host cannot have `：` (U+FF1A), which maps to `:`";
  assert.equal(error.message, `Invalid URL: ${message}; write \`:\` in its place (domain-to-ASCII at index 22)`);
  assert.deepEqual(error.diagnosis, { kind: "domain-to-ASCII", message, hint: "write `:` in its place", place: { start: 22, end: 23 } });
  assert.match(errorOf("a", "mailto:x").message, /^Invalid URL: the base URL has an opaque path/);
  assert.match(errorOf("a", "\uFEFFhttps://a/").message, /^Invalid base URL: .*a byte order mark \(U\+FEFF\)/);
  assert.match(errorOf("https://a\uD800/").message, /a lone surrogate \(U\+D800\)/);
});

test("an error quotes none of the input", () => {
  assert.match(errorOf("postgres://user:p#secret@db:5432/x").message, /if this is a password, percent-encode it/);
  for (const input of ["postgres://user:p#secret@db/x", "git@secret.example:a.git", "secret.example"]) {
    assert.doesNotMatch(inspect(errorOf(input), { showHidden: true }), /secret/);
  }
});

test("validate has causes, hints and notes", () => {
  const summary = (input, list) => validate(input)[list].map(({ kind, start, end, hint }) => [kind, input.slice(start, end), hint]);
  assert.deepEqual(summary("https://😀_b/100%", "errors"), [
    ["domain-to-ASCII", "_", undefined], ["invalid-URL-unit", "%", "for a percent sign, write `%25`"],
  ]);
  assert.deepEqual(summary("git@h.example:a.git", "errors").at(-1).at(-1), "try ssh://git@h.example/a.git");
  assert.deepEqual(summary("localhost:3000", "notes"), [["host-read-as-scheme", "localhost", "try https://localhost:3000"]]);
  assert.match(validate("a:\uDC00").errors[0].message, /^a lone surrogate \(U\+DC00\) should be removed/);
});

test("explainHost tells what became of a host", () => {
  const [{ kind, message, start, end }] = explainHost("//😀@\u0430pple.com", "https://example.com/");
  assert.deepEqual([kind, start, end], ["host-Punycode", 5, 10]);
  assert.match(message, /U\+0430, a Cyrillic letter/);
  assert.deepEqual([explainHost("https://example.com/"), explainHost("https://a b/")], [[], []]);
  assert.throws(() => explainHost("a:", "no base"), { isInBase: true });
});

test("diagnoseSetter says why a value is ignored, and whether the reason has a place", () => {
  const url = new URL("https://example.com/");
  assert.deepEqual(diagnoseSetter(url, "port", "99999"), {
    kind: "port-out-of-range", message: "the port must be at most 65535", hint: null, place: { start: 0, end: 5 },
  });
  assert.equal(diagnoseSetter(url, "protocol", "mailto").place, null);
  assert.deepEqual(diagnoseSetter(url, "protocol", "").place, { start: 0, end: 0 });
  assert.equal(diagnoseSetter(url, "href", "a").kind, "missing-scheme-non-relative-URL");
  assert.throws(() => diagnoseSetter(url, "origin", ""), TypeError);
  assert.throws(() => diagnoseSetter("no URL", "port", ""), { code: "ERR_INVALID_URL" });
  assert.equal(url.href, "https://example.com/");
});

test("diagnoseSetter has a reason only where the setter ignores its value", () => {
  const fresh = { protocol: "wss", username: "n", password: "n", host: "n:2", hostname: "n", port: "2", pathname: "/n", search: "n", hash: "n" };
  for (const start of ["https://u:p@h:1/a?b#c", "x://h/a", "x:/a", "file:///a", "mailto:a"]) {
    for (const [setter, value] of Object.entries(fresh)) {
      const url = new URL(start);
      url[setter] = value;
      assert.equal(diagnoseSetter(start, setter, value) !== null, url.href === start, `${start} ${setter}`);
    }
  }
});

test("explainSetter gives what was taken, what was ignored, and what else changed", () => {
  const { href, taken, findings } = explainSetter("http://h.test:8080/a", "host", "é😀.test:80x");
  assert.deepEqual([href, taken], [new URL("http://é😀.test/a").href, { start: 0, end: 11 }]);
  assert.deepEqual(findings.map(({ severity, kind, place }) => [severity, kind, place]), [
    ["warning", "ignored-text", { start: 11, end: 12 }], ["note", "host-Punycode", { start: 0, end: 3 }], ["note", "default-port", null],
  ]);
  for (const setter of ["href", "protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"]) {
    const value = setter === "href" ? "ws://i/" : setter === "protocol" ? "ws" : "81";
    assert.equal(explainSetter("http://h/", setter, value).href, Object.assign(new URL("http://h/"), { [setter]: value }).href);
  }
  assert.equal(explainSetter("http://h/", "host", "::1").taken, null);
  assert.deepEqual(findSecrets("é😀 db://app:s3cret@h:x"), [{ start: 13, end: 19 }]);
});
