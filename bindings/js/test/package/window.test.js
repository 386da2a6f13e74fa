// The entry `webidl2js-wrapper`, beside whatwg-url's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import vm from "node:vm";
import reference from "whatwg-url/webidl2js-wrapper.js";
import * as whurl from "whurl";
import * as wrapper from "whurl/webidl2js-wrapper";

function makeWindow({ URL, URLSearchParams }, globalNames = ["Window"]) {
  const window = vm.runInNewContext("globalThis");
  for (const module of [URL, URLSearchParams]) module.install(window, globalNames);
  return window;
}

/** Each is run in a window, where `other` is a second window. */
const PROBES = [
  `[URL === other.URL, URL.prototype === other.URL.prototype, URLSearchParams === other.URLSearchParams, webkitURL === URL]`,
  `["URL", "webkitURL", "URLSearchParams"].map((name) => ({ ...Object.getOwnPropertyDescriptor(globalThis, name), value: 0 }))`,
  `[URL, URL.prototype, URLSearchParams.prototype].map((object) => Object.keys(object).sort())`,
  `[URL, URL.parse, URL.canParse, URLSearchParams, ...Object.keys(URLSearchParams.prototype).sort().map((key) => params[key])].map((f) => [f.name, f.length])`,
  `[url, params, params.keys()].map((object) => Object.prototype.toString.call(object))`,
  `[url instanceof URL, url instanceof other.URL, URL.parse("a:") instanceof URL, URL.parse("a"), URL.canParse("a", url)]`,
  `[params instanceof URLSearchParams, params === url.searchParams, params[Symbol.iterator] === params.entries]`,
  `[Object.keys(url), JSON.stringify([url, params]), String(url), String(params)]`,
  `params.append("c", "d e"), (url.hash = "f"), [url.href, [...params], [...params.keys()], [...params.values()], params.size]`,
  `(url.search = "x=1\\n2"), [params.get("x"), params.has("x", "12"), params.getAll("x"), params.get("x", Symbol())]`,
  `const seen = []; params.forEach(function (value, name, self) { seen.push([value, name, self === params, this === url]); }, url); seen`,
  `[params.keys() instanceof Object, params.keys().next() instanceof Object, params.getAll("a") instanceof Array]`,
  `other.URL.prototype.toString.call(url) + other.URLSearchParams.prototype.get.call(params, "a")`,
  `class Link extends URL { get top() { return this.hostname; } } const link = new Link("/b", url); [link.top, link instanceof Link, Link.parse("a:") instanceof Link]`,
  `URL.prototype.toString = () => "patched"; [String(url), String(new other.URL("a:"))]`,
  `[undefined, "?a", { a: 1 }, [["a", 1]], params, new other.URLSearchParams("b")].map((init) => String(new URLSearchParams(init)))`,
  `Object.create(url).href`,
  `new URL("a")`, `url.href = "a"`, `new URL()`, `URL("a:")`, `URL.parse()`, `new URL("a:", Symbol())`, `url.hash = Symbol()`,
  `URL.prototype.href`, `URL.prototype.toJSON.call(params)`, `params.get.call(url, "a")`, `params.keys().next.call({})`,
  `params.append("a")`, `params.has("a", Symbol())`, `params.forEach(1)`, `new params.get("a")`,
  `new URLSearchParams(Symbol())`, `new URLSearchParams([1])`, `new URLSearchParams([["a"]])`,
  `params.forEach(() => { throw new RangeError(); })`,
];

for (const probe of PROBES) {
  test(probe, () => {
    const [actual, expected] = [wrapper, reference].map((modules) => {
      const window = Object.assign(makeWindow(modules), { other: makeWindow(modules) });
      try {
        return JSON.stringify(window.eval(`const url = new URL("https://h/?a=1&b=2"), params = url.searchParams; ${probe}`));
      } catch (error) {
        assert.match(error.name, /^(Type|Range)Error$/);
        return { name: error.name, isTheWindows: error instanceof window.Error };
      }
    });
    assert.deepEqual(actual, expected);
  });
}

test("the classes are exposed in windows and workers, and webkitURL only in windows", () => {
  const exposed = (globalName) => ["URL", "URLSearchParams", "webkitURL"].filter((name) => name in makeWindow(wrapper, [globalName]));
  assert.deepEqual(["Worker", "AudioWorklet"].map(exposed), [["URL", "URLSearchParams"], []]);
});

test("is, isImpl, convert, create, createImpl and setup", () => {
  for (const modules of [wrapper, reference]) {
    const window = makeWindow(modules);
    const { URL, URLSearchParams } = modules;
    const url = URL.create(window, ["b", "https://h/"]);
    const impl = URL.convert(window, url);
    assert.deepEqual([url instanceof window.URL, URL.is(url), URL.isImpl(url), URL.isImpl(impl)], [true, true, false, true]);
    assert.deepEqual([null, "a:", {}, url.searchParams, new globalThis.URL("a:")].filter(URL.is), []);
    assert.ok(URLSearchParams.is(url.searchParams));
    impl.hash = "f";
    assert.equal(url.href, "https://h/b#f");
    assert.throws(() => URL.convert(window, {}, { context: "It" }), (error) => error instanceof window.TypeError && /^It is/.test(error.message));
    assert.equal(URLSearchParams.createImpl(window, ["a=1"], {}).get("a"), "1");
    assert.equal(URL.setup(Object.create(window.URL.prototype), window, ["a:b"]).href, "a:b");
  }
  assert.ok(wrapper.URL.is(new whurl.URL("a:")));
});

test("console.log shows a window's URL", () => {
  assert.match(inspect(new (makeWindow(wrapper).URL)("a:?b=c")), /^URL \{.*URLSearchParams \{ 'b' => 'c' \}/s);
});

// whatwg-url 17.3 refuses a proxy, as a browser does. The versions under Jest's jsdom take one, and programs rely on that.
test("a proxy of a window's object works as the object does", () => {
  const window = makeWindow(wrapper);
  const url = new window.URL("https://h/a?b=1");
  new Proxy(url.searchParams, {}).append("c", "2");
  const deep = (object) => new Proxy(object, { get: (...access) => (typeof Reflect.get(...access) === "object" ? deep(Reflect.get(...access)) : Reflect.get(...access)) });
  assert.equal(deep(url).searchParams.get("c"), "2");
  assert.deepEqual([new Proxy(url, {}).pathname, url.search, String(new window.URLSearchParams(new Proxy(url.searchParams, {})))], ["/a", "?b=1&c=2", "b=1&c=2"]);
});
