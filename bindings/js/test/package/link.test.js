import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import * as whurl from "whurl";
import { Link, editQuery, normalizeURL } from "whurl";

test("a link gives its parts as they were written", () => {
  const text = " HTTPS://ada:p w@Bücher.example:443\\a/../😀?q=%7e&#";
  const { href, kind, scheme, username, password, host, port, path, query, fragment } = new Link(text);
  assert.deepEqual([href, kind, scheme, username, password, host, port, path, query, fragment], [text, "absolute", "https", "ada", "p w", "Bücher.example", "443", "\\a/../😀", "q=%7e&", ""]);
  assert.deepEqual(["//h", "/", "", "?", "#"].map((start) => new Link(start).kind), ["authority", "root", "path", "query", "fragment"]);
  assert.deepEqual([new Link("a").host, JSON.stringify(new Link("a b"))], [null, `"a b"`]);
  assert.notDeepEqual(new Link("a"), new Link("b"));
  assert.throws(() => new Link("//é b"), { kind: "domain-to-ASCII", offset: 3 });
});

test("an edit changes only its own part, or throws and changes nothing", () => {
  assert.equal(new Link("../a b?utm_source=x&q=%7e#top").editQuery({ remove: ["utm_*"], append: { é: "&" } }).href, "../a b?q=%7e&%C3%A9=%26#top");
  const link = Object.assign(new Link("//h/../a?b#c"), { scheme: "ws", username: "u", password: "@", host: "É.test", port: 80, query: null, fragment: "d e" });
  assert.equal(link.href, "ws://u:%40@É.test:80/../a#d e");
  assert.deepEqual([Object.assign(new Link("a"), { path: "//x" }).href, new Link("a?q").setRelativePath("a:b").href], ["/.//x", "./a:b?q"]);
  assert.throws(() => (link.host = "aé b"), { kind: "domain-to-ASCII", offset: 2 });
  assert.throws(() => (link.port = "8o"), TypeError);
  assert.equal(link.href, "ws://u:%40@É.test:80/../a#d e");
  assert.throws(() => new Link("#top").editQuery({ set: { a: "1" } }), { kind: "base-required" });
});

test("a link joins and resolves", () => {
  const folder = new Link("a/b/");
  assert.deepEqual([folder.join("../c").href, folder.href, folder.resolve("https://h.test/x/y").href], ["a/c", "a/b/", "https://h.test/x/a/b/"]);
});

test("the loose preset finds duplicates, and each of its steps can be chosen", () => {
  const url = "ssh://u@WWW.h.test./a/?ids%5B%5D=a%20b&#f";
  assert.equal(normalizeURL(url, { loose: true }), "ssh://h.test/a?ids[]=a+b");
  const steps = ["dropFragment", "dropFinalDot", "decodeNonDelimiters", "spaceAsPlus", "dropStrayAmpersands", "dropFinalSlash", "dropWww", "dropCredentials", "lowercaseHost"];
  assert.equal(new Set(steps.map((step) => normalizeURL(url, { loose: true, [step]: false }))).size, steps.length);
  assert.equal(normalizeURL(url, Object.fromEntries(steps.map((step) => [step, true]))), "ssh://h.test/a?ids[]=a+b");
});

test("editQuery takes the values that programs have, and relative links", () => {
  for (const [edits, expected] of [
    [{ set: { a: undefined } }, "?b*=2"], [{ set: { a: null, "*": null } }, "?b*=2"], [{ set: { a: [] } }, "?b*=2"],
    [{ set: { a: ["3", 4] } }, "?a=3&b*=2&a=4"], [{ set: new URLSearchParams("a=3&a=4") }, "?a=3&b*=2&a=4"], [{ set: { a: 0 } }, "?a=0&b*=2"],
    [{ append: { c: undefined, d: [1, null, true] } }, "?a=1&b*=2&d=1&d=true"], [{ append: [["c", null], ["d", ""]] }, "?a=1&b*=2&d="],
  ]) {
    for (const start of ["https://h/", "/a", "../a b"]) assert.equal(editQuery(`${start}?a=1&b*=2`, edits), start + expected);
  }
  assert.equal(editQuery("#top", { remove: ["utm_*"] }), "#top");
  assert.throws(() => editQuery("/a", { set: { a: {} } }), /"a" is an object/);
  assert.throws(() => editQuery("https://h/"), /edits must be an object/);
  for (const wrong of ["https://a b/", undefined]) assert.throws(() => editQuery(wrong, {}), { code: "ERR_INVALID_URL" });
});

test("a wrong option or argument is named", () => {
  assert.deepEqual(["a:%7e"].map(normalizeURL), ["a:~"]);
  assert.throws(() => normalizeURL("https://h/", { dropWWW: true }), /dropWww.*and not "dropWWW"/);
  assert.equal(normalizeURL("http://www.h.test/#/a", { loose: true, httpAsHttps: true }), "https://h.test/#/a");
  for (const name of ["serializeURL", "serializePath", "serializeURLOrigin", "hasAnOpaquePath", "cannotHaveAUsernamePasswordPort", "setTheUsername", "setThePassword"]) {
    for (const wrong of [new URL("https://h/"), "https://h/", null]) assert.throws(() => whurl[name](wrong, "a"), /url must be a URL record/, name);
  }
});

test("a link keeps an edit that a value makes, prints its parts, and names the method for a relative path", () => {
  const link = new Link("HTTPS://h/a");
  link.path = { toString: () => ((link.fragment = "f"), "/b") };
  link.editQuery({ set: { q: { toString: () => ((link.host = "g"), "1") } } });
  assert.equal(link.href, "HTTPS://g/b?q=1#f");
  assert.match(inspect(link), /^Link \{\s+href: 'HTTPS:\/\/g\/b\?q=1#f',\s+kind: 'absolute',\s+scheme: 'https'/);
  assert.throws(() => (new Link("b.html").path = "../a.html"), /setRelativePath/);
});
