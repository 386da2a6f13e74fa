import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { inspect } from "node:util";
import { buildSync } from "esbuild";
import { URL } from "whurl";
import * as entry from "whurl/pattern";
import { COMPONENTS, checkPattern } from "../support/pattern-wpt.js";
import { runScript } from "../support/run.js";
import { files, needsWpt } from "../support/wpt-files.js";
import { casesOf } from "../support/wpt.js";

const { URLPattern } = entry;
const path = (pathname, options) => new URLPattern({ pathname }, options);
const pathGroups = (pattern, url) => pattern.exec(url, "https://example.com")?.pathname.groups;

test("WPT's patterns all pass, and its runner sees a wrong group", needsWpt, (t) => {
  const cases = casesOf(files["urlpatterntestdata.json"]);
  for (const each of cases) checkPattern({ URL, URLPattern }, each);
  t.diagnostic(`${cases.length} cases`);
  class Wrong extends URLPattern {
    exec(...inputs) {
      const result = super.exec(...inputs);
      return result && { ...result, pathname: { ...result.pathname, groups: {} } };
    }
  }
  assert.throws(() => cases.forEach((each) => checkPattern({ URL, URLPattern: Wrong }, each)), /the result's pathname/);
});

test("cases that other implementations got wrong", () => {
  assert.throws(() => path("/(\\m)"), TypeError);
  assert.ok(new URLPattern({ hostname: "example.com" }).test("foo://example.com"));
  assert.deepEqual(pathGroups(path("/products/:rest(.*)?"), "/products"), { rest: undefined });
  assert.deepEqual(pathGroups(path("/products/:rest(.*)?"), "/products/"), { rest: "" });
  assert.ok(new URLPattern("http://[\\:\\:1]/").test("http://[::1]/"));
  assert.equal(new URLPattern("/foo", "http://example.com").exec("?"), null);
  assert.deepEqual(pathGroups(path("/install(.sh|.ps1)"), "/install.sh"), { 0: ".sh" });
  assert.deepEqual(pathGroups(new URLPattern("app://example.com/:dir/:file"), "app://example.com/a/b"), { dir: "a", file: "b" });
  assert.equal(path("/users/:user").test("/users/joe"), false);
  assert.equal(path("/a/index.html").test({ pathname: "/a/index.html#x" }), false);
  assert.ok(new URLPattern("https://*.example.com/watch*").test("https://www.example.com/watch?v=1"));
  assert.equal(pathGroups(path("/:first{-:rest}*/edit"), `/${"a-".repeat(26)}a/x`), undefined);
});

test("only a protocol has a default port", () => {
  const pattern = new URLPattern({ port: "443" });
  assert.equal(pattern.port, "443");
  assert.deepEqual([{ port: "443" }, "http://a:443", "https://a:443"].map((input) => pattern.test(input)), [true, true, false]);
  assert.equal(new URLPattern("https://a:443").port, "");
});

test("an error names its kind, component and place", () => {
  const errors = [
    ["https://example.com/:id/:id", "duplicate-name", "pathname", 24],
    ["https://exa mple.com", "invalid-text", "hostname", 11],
    ["/users", "missing-protocol", null, 0],
    [{ pathname: "/😀\\" }, "nothing-to-escape", "pathname", 3],
    [{ pathname: "a/:", baseURL: "https://example.com/b/c" }, "missing-name", "pathname", 2],
    [{ search: "?a(b" }, "unclosed-parenthesis", "search", 2],
    [{ hash: "()" }, "empty-regexp", "hash", 0],
    [{ hash: "(aé)" }, "non-ASCII-regexp", "hash", 2],
    [{ hash: "(a(b))" }, "nested-capture", "hash", 2],
    [{ hash: "(a):b(+)" }, "invalid-regexp", "hash", 5],
    [{ protocol: "a{b:" }, "unclosed-brace", "protocol", 1],
    [{ port: "8}" }, "unopened-brace", "port", 1],
    [{ username: "{a?}" }, "unexpected-in-braces", "username", 2],
    [{ password: "a+" }, "nothing-to-modify", "password", 1],
    [{ baseURL: "secret" }, "invalid-base", null, null],
  ];
  for (const [input, kind, component, offset] of errors) {
    const message = new RegExp(`^Invalid ${component ?? "URL"} pattern: .*\\(${kind}${offset === null ? "" : ` at index ${offset}`}\\)$`);
    assert.throws(() => new URLPattern(input), { name: "TypeError", code: "ERR_INVALID_URL_PATTERN", kind, component, offset, message });
  }
});

test("a pattern can have 16,384 bytes, as written and as normalized", () => {
  const tooLong = { kind: "too-long" };
  assert.ok(path("a".repeat(16_384)).test({ pathname: "a".repeat(16_384) }));
  assert.throws(() => path("a".repeat(16_385)), tooLong);
  assert.equal(path(`:${"é".repeat(8191)}a`).pathname.length, 8193);
  assert.throws(() => path(`:${"é".repeat(8192)}`), tooLong);
  assert.throws(() => path("{}".repeat(8193)), tooLong);
  assert.throws(() => path(" ".repeat(5462)), tooLong);
  assert.throws(() => new URLPattern(`https://a/${"b".repeat(9000)}?${"c".repeat(9000)}`), tooLong);
});

test("the largest patterns of each shape compile and run", () => {
  assert.equal(Object.keys(path("/*?".repeat(5461)).exec({ pathname: "/" }).pathname.groups).length, 5461);
  assert.ok(path("{a}?".repeat(4096)).test({ pathname: "a".repeat(50) }));
  for (const piece of ["{", "(", "(?", "(a", "\\(", ":"]) assert.throws(() => new URLPattern(`a\\:${piece.repeat(8000)}(`), TypeError);
  // Engines parse nested expressions by recursion, and some compile them only on first use.
  for (const source of [`${"(?:".repeat(4000)}a${")".repeat(4000)}`, `${"(?=".repeat(4000)}a${")".repeat(4000)}a`]) {
    let pattern;
    try {
      pattern = path(`(${source})`);
    } catch (error) {
      assert.equal(error.kind, "invalid-regexp");
    }
    assert.notEqual(pattern?.test({ pathname: "a" }), false);
  }
});

test("the constructor picks its overload as Web IDL does", () => {
  const base = new URL("https://example.com/a/");
  assert.equal(new URLPattern().pathname, "*");
  assert.equal(new URLPattern(null, null).pathname, "*");
  assert.equal(new URLPattern("b", base, undefined).pathname, "/a/b");
  assert.ok(new URLPattern("b", base.href, { ignoreCase: 1 }).test("B", base));
  assert.throws(() => new URLPattern("b", base), { kind: "missing-protocol" });
  assert.throws(() => new URLPattern("https://a/", undefined, {}), { kind: "invalid-base" });
  assert.throws(() => new URLPattern("b", base, true), /options/);
  assert.throws(() => new URLPattern({}, base.href), /baseURL/);
  assert.throws(() => new URLPattern().test({}, base.href), /baseURL/);
  assert.throws(() => new URLPattern(Symbol()), TypeError);
  assert.throws(() => URLPattern(), TypeError);
});

test("arguments are converted once and in order, to well-formed strings", () => {
  const read = [];
  const spy = (values) => new Proxy(values, { get: (_, name) => read.push(name) && values[name] });
  new URLPattern(spy({}), spy({}));
  assert.deepEqual(read, [...[...COMPONENTS, "baseURL"].sort(), "ignoreCase"]);
  const any = new URLPattern();
  assert.deepEqual(any.exec({ port: 80, hash: "\uD800", search: null, other: 1 }).inputs, [{ hash: "\uFFFD", port: "80", search: "null" }]);
  assert.deepEqual(any.exec("\uD800", new URL("https://a/")).inputs, ["\uFFFD", "https://a/"]);
  assert.deepEqual(any.exec().inputs, [{}]);
  assert.equal(any.exec(new URL("https://a:8/b?c")).search.input, "c");
});

test("a result is made of new plain objects, in Web IDL's order", () => {
  const pattern = path("/:__proto__/:constructor?");
  const [first, second] = [1, 2].map(() => pattern.exec({ pathname: "/a" }));
  assert.deepEqual(Object.keys(first), [...COMPONENTS, "inputs"].sort());
  assert.deepEqual(Object.keys(first.hash), ["groups", "input"]);
  assert.deepEqual(first.pathname.groups, { ["__proto__"]: "a", constructor: undefined });
  assert.ok(first.hash.groups !== second.hash.groups && first.hash.groups !== first.search.groups);
});

test("the class has the properties of a Web IDL interface", () => {
  const { prototype } = URLPattern;
  assert.deepEqual([URLPattern.name, URLPattern.length, prototype.test.length, prototype.exec.length], ["URLPattern", 0, 0, 0]);
  assert.deepEqual(Object.keys(prototype), ["test", "exec", ...COMPONENTS, "hasRegExpGroups"]);
  assert.equal(Object.prototype.toString.call(path("/")), "[object URLPattern]");
  for (const name of Object.keys(prototype)) {
    const { get, set, value, configurable } = Object.getOwnPropertyDescriptor(prototype, name);
    assert.ok(configurable && set === undefined);
    // The receiver is checked before any argument is read.
    assert.throws(() => (get ?? value).call(Object.create(prototype), { get hash() { return assert.fail(); } }), TypeError);
  }
  assert.deepEqual(["/:a/*", "/(a)"].map((source) => path(source).hasRegExpGroups), [false, true]);
  assert.match(inspect(path("/:id")), /^URLPattern \{.*pathname: '\/:id'/s);
});

test("different patterns are not equal in a test", () => {
  assert.deepEqual(path("/a/../b/:id"), path("/b/:id"));
  assert.notDeepEqual(path("/a"), path("/b"));
  assert.notDeepEqual(path("/a"), path("/a", { ignoreCase: true }));
});

test("import, a default import and require give the same classes", () => {
  const { default: all, ...named } = entry;
  assert.deepEqual(Object.keys(named), ["URLPattern", "URLPatternSet"]);
  assert.deepEqual([named, all], Array(2).fill(createRequire(import.meta.url)("whurl/pattern")));
});

test("a bundle has pattern code only if it asks for it, and then still one WebAssembly module", () => {
  const sourcesOf = (contents) => {
    const { metafile } = buildSync({ stdin: { contents, resolveDir: process.cwd() }, bundle: true, metafile: true, write: false });
    return Object.keys(metafile.inputs);
  };
  assert.deepEqual(sourcesOf(`export * from "whurl";`).filter((file) => file.includes("modules/pattern")), []);
  const both = sourcesOf(`export * from "whurl"; export * from "whurl/pattern";`);
  assert.ok(both.some((file) => file.includes("modules/pattern")));
  assert.equal(both.filter((file) => file.includes("modules/wasm/parser")).length, 1);
});

test("a regular expression that is too large for the engine is refused at once, and one at the limit works", () => {
  const make = (unit, count) => new URLPattern({ pathname: `/(${unit.repeat(count)})` });
  for (const [unit, most, text] of [["a?", 4000, "a"], ["a*", 4000, "a"], ["a{0,3}", 1333, "a"], ["a?b", 4000, "b".repeat(4000)]]) {
    assert.throws(() => make(unit, most + 1), { kind: "regexp-too-complex", component: "pathname" });
    assert.equal(make(unit, most).exec(`ws://h/${text}`).pathname.groups[0], text);
  }
  assert.throws(() => make("a?", 8000), { kind: "regexp-too-complex" });
  assert.ok(make("\\+", 8000).test({ pathname: `/${"+".repeat(8000)}` }));
});

test("an engine that gives up only at the match gives a pattern's error too", () => {
  const kind = runScript(`
    const pattern = new (require("whurl/pattern").URLPattern)({ pathname: "/(" + "a?".repeat(4000) + "(?!b))" });
    try { pattern.exec("ws://h/a"); } catch (error) { console.log(JSON.stringify(error.kind)); }`, ["--stack-size=200"]);
  assert.equal(kind, "regexp-too-complex");
});

test("making a pattern neither compiles nor runs the regular expression of a component after the protocol", () => {
  // Matching this would never end, and in Node 26 neither would compiling it.
  assert.ok(new URLPattern({ hash: `(x?${"(?:|)".repeat(100)}x)` }).hasRegExpGroups);
});
