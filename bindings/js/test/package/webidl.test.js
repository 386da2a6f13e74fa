import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { URL, URLSearchParams } from "whurl";

const HREF = "https://example.com/?a=1";
const describe = Object.getOwnPropertyDescriptor;
const converted = (action) => ({ toString: action });
const neverConverted = converted(() => assert.fail("an argument was converted"));

const URL_MEMBERS = [
  "href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "searchParams",
  "hash", "toJSON", "toString",
];
/** Each operation, and how many arguments it needs. */
const PARAMS_OPERATIONS = {
  append: 2, delete: 1, get: 1, getAll: 1, has: 1, set: 2, sort: 0, entries: 0, keys: 0, values: 0, forEach: 1, toString: 0,
};

test("members are enumerable and configurable, and only on the prototype", () => {
  assert.deepEqual(Object.keys(URL.prototype), URL_MEMBERS);
  assert.deepEqual(Object.keys(URLSearchParams.prototype), ["size", ...Object.keys(PARAMS_OPERATIONS)]);
  assert.deepEqual(Object.keys(URL), ["parse", "canParse"]);
  assert.deepEqual([new URL(HREF), new URLSearchParams("a")].map(Object.getOwnPropertyNames), [[], []]);
  assert.ok(URL_MEMBERS.every((name) => describe(URL.prototype, name).configurable));
});

test("origin, searchParams and size are read-only", () => {
  const url = new URL(HREF);
  assert.throws(() => (url.origin = "x"), TypeError);
  assert.throws(() => (url.searchParams = "x"), TypeError);
  assert.throws(() => (url.searchParams.size = 0), TypeError);
});

test("functions have their names and lengths", () => {
  const signature = (f) => `${f.name}/${f.length}`;
  assert.deepEqual([URL, URL.parse, URL.canParse, URLSearchParams].map(signature), [
    "URL/1", "parse/1", "canParse/1", "URLSearchParams/0",
  ]);
  for (const [name, length] of Object.entries(PARAMS_OPERATIONS)) {
    assert.equal(signature(URLSearchParams.prototype[name]), `${name}/${length}`);
  }
});

test("Symbol.toStringTag", () => {
  const iterator = Object.getPrototypeOf(new URLSearchParams().keys());
  const tags = { URL: URL.prototype, URLSearchParams: URLSearchParams.prototype, "URLSearchParams Iterator": iterator };
  for (const [value, prototype] of Object.entries(tags)) {
    const expected = { value, writable: false, enumerable: false, configurable: true };
    assert.deepEqual(describe(prototype, Symbol.toStringTag), expected);
  }
});

test("a missing argument is a TypeError, and undefined is not missing", () => {
  const missing = { name: "TypeError", code: "ERR_MISSING_ARGS" };
  for (const call of [() => new URL(), () => URL.parse(), () => URL.canParse()]) assert.throws(call, missing);
  const params = new URLSearchParams();
  for (const [name, length] of Object.entries(PARAMS_OPERATIONS).filter(([, length]) => length > 0)) {
    assert.throws(() => params[name](...Array(length - 1).fill(neverConverted)), TypeError, name);
  }
  params.append(undefined, undefined);
  assert.equal(`${params}`, "undefined=undefined");
  assert.equal(new URL(undefined, HREF).pathname, "/undefined");
  assert.equal(new URL(HREF, undefined).href, HREF);
  assert.equal(URL.parse(HREF, null), null);
});

test("a wrong receiver is a TypeError, before any conversion", () => {
  const iterator = Object.getPrototypeOf(new URLSearchParams().keys());
  for (const prototype of [URL.prototype, URLSearchParams.prototype, iterator]) {
    const receivers = [undefined, 1, {}, prototype, Object.create(prototype), new globalThis.URL(HREF)];
    receivers.push(prototype === URL.prototype ? new URLSearchParams() : new URL(HREF));
    assert.notDeepEqual(Object.keys(prototype), [], "there are no enumerable members to try");
    for (const name of Object.keys(prototype)) {
      const { get, set, value } = describe(prototype, name);
      for (const member of [get, set, value].filter(Boolean)) {
        for (const receiver of receivers) {
          assert.throws(() => member.call(receiver, neverConverted, neverConverted), TypeError, name);
        }
      }
    }
  }
  assert.throws(() => URL(HREF), TypeError);
  assert.throws(() => URLSearchParams(), TypeError);
});

test("arguments are converted once, in order, by toString", () => {
  const log = [];
  const logged = (text) => ({ valueOf: () => "wrong", toString: () => (log.push(text), text) });
  assert.equal(new URL(logged("b"), logged(HREF)).href, "https://example.com/b");
  assert.equal(URL.canParse(logged("c"), logged("bad")), false);
  new URLSearchParams().set(logged("name"), logged("value"));
  new URL(HREF).search = logged("search");
  assert.deepEqual(log, ["b", HREF, "c", "bad", "name", "value", "search"]);
  assert.throws(() => URL.parse(Symbol()), TypeError);
  assert.throws(() => new URLSearchParams().get(Symbol()), TypeError);
});

test("lone surrogates become U+FFFD", () => {
  const url = new URL("\uDE00", "https://example.com/\uD83D/");
  url.hash = "\uD83D";
  assert.equal(url.href, "https://example.com/%EF%BF%BD/%EF%BF%BD#%EF%BF%BD");
  const params = new URLSearchParams("\uD800=\uDC00");
  params.append("\uDFFF", "x\uD800");
  assert.deepEqual(params.getAll("\uD801"), ["\uFFFD", "x\uFFFD"]);
  assert.deepEqual([...new URLSearchParams({ "\uD800": "1", b: "2", "\uD801": "3" })], [["\uFFFD", "3"], ["b", "2"]]);
});

test("an invalid URL's error names the fault and holds no input", () => {
  const expected = { name: "TypeError", code: "ERR_INVALID_URL", kind: "port-out-of-range", offset: 20, isInBase: false };
  const input = "https://😀:secret@h:65536/";
  const url = new URL(HREF);
  assert.throws(() => new URL(input), expected);
  assert.throws(() => (url.href = input), expected);
  assert.throws(() => new URL(HREF, input), { ...expected, isInBase: true, message: /^Invalid base URL: .*port-out/ });
  assert.throws(() => new URL(input), (error) => !inspect(error).includes("secret"));
  assert.equal(url.href, HREF);
});

test("toJSON and toString give the href", () => {
  const url = new URL(HREF);
  url.searchParams.append("b", "2");
  assert.equal(JSON.stringify(url), `"${HREF}&b=2"`);
  url.searchParams.delete("b");
  assert.equal(`${url}`, HREF);
});

test("subclasses", () => {
  class Link extends URL {
    get href() {
      return "overridden";
    }
  }
  class Params extends URLSearchParams {}
  const link = new Link(HREF);
  assert.ok(link instanceof Link && link instanceof URL && new Params("a") instanceof Params);
  assert.equal(`${link}`, HREF);
  assert.equal(Link.parse(HREF).constructor, URL);
  assert.equal(URL.parse.call(undefined, HREF).href, HREF);
});

test("a frozen URL works", () => {
  const url = Object.freeze(new URL(HREF));
  url.searchParams.set("a", "2");
  assert.equal(url.search, "?a=2");
});

test("searchParams is one live object", () => {
  const url = new URL(`${HREF}#f`);
  const params = url.searchParams;
  url.search = "b=2";
  assert.deepEqual([...params], [["b", "2"]]);
  params.append("c", "a b");
  url.href = "http://example.org/?d=~#g";
  assert.deepEqual([[...params], url.search], [[["d", "~"]], "?d=~"]);
  params.sort();
  assert.equal(url.href, "http://example.org/?d=%7E#g");
  params.delete("d");
  assert.deepEqual([url.hash, url.href, params.size], ["#g", "http://example.org/#g", 0]);
  assert.equal(url.searchParams, params);
});

test("the search setter fills searchParams from the new query", () => {
  const url = new URL(HREF);
  url.search = "??a=b\nc";
  assert.deepEqual([url.search, [...url.searchParams]], ["??a=bc", [["?a", "bc"]]]);
  url.search = "a\t=1\r\n2";
  assert.deepEqual([...url.searchParams], [["a", "12"]]);
});

test("has and delete take a value", () => {
  const params = new URLSearchParams("a=1&a=2&a=undefined&b=");
  assert.deepEqual([params.has("a", "2"), params.has("a", "3"), params.has("b", undefined), params.has("a", "")], [
    true, false, true, false,
  ]);
  params.delete("a", "1");
  assert.equal(`${params}`, "a=2&a=undefined&b=");
  params.delete("a", undefined);
  assert.equal(`${params}`, "b=");
});

test("iterators and forEach are live", () => {
  const url = new URL("a:?a=1&b=2&c=3");
  const params = url.searchParams;
  const keys = params.keys();
  assert.equal(keys.next().value, "a");
  params.delete("a");
  assert.deepEqual([keys.next().value, keys.next()], ["c", { value: undefined, done: true }]);
  params.append("d", "4");
  assert.equal(keys.next().value, "d");

  const seen = [];
  params.forEach(function (value, name, self) {
    seen.push([this, value, name, self === params]);
    url.search = "x=1&y=2";
  }, "this");
  assert.deepEqual(seen, [["this", "2", "b", true], ["this", "2", "y", true]]);
});

test("iterators have Web IDL's shape, and give copies", () => {
  const params = new URLSearchParams("a=1");
  const prototype = Object.getPrototypeOf(params.values());
  assert.equal(params[Symbol.iterator], params.entries);
  assert.deepEqual(Reflect.ownKeys(prototype), ["next", Symbol.toStringTag]);
  assert.equal(Object.getPrototypeOf(prototype), Object.getPrototypeOf(Object.getPrototypeOf([].keys())));
  params.entries().next().value[1] = "changed";
  assert.deepEqual([...params.values()], ["1"]);
});

test("construction from a string, a sequence or a record", () => {
  const serialized = (init) => `${new URLSearchParams(init)}`;
  assert.deepEqual([undefined, null, 1, "??a", "\uFEFFa"].map(serialized), ["", "null=", "1=", "%3Fa=", "%EF%BB%BFa="]);
  for (const init of [[["a", 1]], new Map([["a", 1]]), [new Set(["a", 1])], new globalThis.URLSearchParams("a=1")]) {
    assert.equal(serialized(init), "a=1");
  }
  const record = Object.create({ inherited: 1 }, { a: { value: 1, enumerable: true }, [Symbol.iterator]: { value: null } });
  assert.equal(serialized(record), "a=1");
  assert.equal(serialized(new URL(HREF)), "");
  assert.equal(serialized(Object.assign(() => {}, { a: 1 })), "a=1");
  for (const init of [[["a"]], [["a", 1, 2]], ["ab"], [null], [{}], { [Symbol.iterator]: 1 }, { [Symbol()]: 1 }]) {
    assert.throws(() => serialized(init), TypeError);
  }
  const pair = ["a", "1"];
  const params = new URLSearchParams([pair]);
  pair[1] = "changed";
  assert.equal(params.get("a"), "1");
});

test("sort is stable, by code units", () => {
  const params = new URLSearchParams("ﬃ=1&😀=2&a=4&a=3");
  params.sort();
  assert.deepEqual([...params.values()], ["4", "3", "2", "1"]);
});

test("console.log shows the components", () => {
  const shown = inspect(new URL(`${HREF}&b=%1B`));
  assert.match(shown, /^URL \{\n {2}href: 'https:.*\n {2}origin: 'https:\/\/example.com',/);
  assert.ok(shown.includes("searchParams: URLSearchParams { 'a' => '1', 'b' => '\\x1B' }"), shown);
  assert.equal(inspect([[[new URL(HREF)]]]), "[ [ [ [URL] ] ] ]");
  assert.match(inspect(URL.prototype), /href: \[Getter\/Setter\]/);
});

test("the inspector works for a caller that gives it no inspect function", () => {
  const show = (object) => object[inspect.custom](Infinity, {});
  assert.match(show(new URL(HREF)), /^URL .*"https:\/\/example.com\/\?a=1"/);
  assert.equal(show(new URLSearchParams("a=1")), `URLSearchParams { "a" => "1" }`);
});
