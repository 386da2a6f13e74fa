// The rules that JavaScript restates to save a call into the module, on seeded input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { URL, URLSearchParams, percentDecodeString } from "whurl";

// The module starts on first use, so every call into it goes through these counters.
let calls = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, list) {
    const counted = (it) => (typeof it === "function" ? (...values) => (calls++, it(...values)) : it);
    return { exports: Object.fromEntries(Object.entries(new Instance(...list).exports).map(([name, it]) => [name, counted(it)])) };
  },
});

/** Gives the result of `operation`, and adds one to `tally[name]` if it made no call into the module. */
function watch(tally, name, operation) {
  const [before, result] = [calls, operation()];
  tally[name] = (tally[name] ?? 0) + Number(calls === before);
  return result;
}

/** A comparison proves nothing unless the shortcuts were taken on one side, and never on the other. */
function assertShortcuts({ withTab, ...shortcuts }, least) {
  assert.equal(withTab, 0);
  for (const [name, count] of Object.entries(shortcuts)) assert.ok(count >= least, `${name} took its shortcut ${count} times`);
}

const PIECES = [
  ...Array.from({ length: 0x80 }, (_, code) => String.fromCharCode(code)),
  ..."/ / / . .. %2e %2E % %4 %41 %C3 %A9 %c3%a9 %E2%82 %F0%9F%98%80 %ED%A0%80 %EF%BB%BF %FF %80 %C0%80 %E0%80%80 %F4%90%80%80 %F8%88%80%80%80 & & = = + ? # é 日 😀 \ud800 \udc00".split(" ").flatMap((piece) => [piece, piece, piece]),
];

function* texts(count) {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
  while (count-- > 0) yield Array.from({ length: below(8) }, () => PIECES[below(PIECES.length)]).join("");
}

const ATTRIBUTES = ["href", "origin", "username", "password", "host", "port", "pathname", "search", "hash"];

test("a link gives the same URL with and without the module", () => {
  const starts = ["http://h", "https://a.b", "http://a.0x", "http://0x1.", "http://h/", "https://h/a?", "http://h/#", "", "", "/", "//", "//h/", "../", "../../../", "./", "?", "#"];
  const bases = [undefined, "http://h", "https://u:p@h:1/a/b/c?d/e#f/g", "http://h/a/?", "ws://h/a", "file:///C:/a", "no base"];
  const read = (url) => url && ATTRIBUTES.map((name) => url[name]);
  const tally = {};
  let turn = 0;
  for (const text of texts(60_000)) {
    const [link, base] = [starts[turn % starts.length] + text.slice(0, turn % 5 === 0 ? 9 : 3), bases[turn++ % bases.length]];
    // The parser removes a tab, and a link that has one always goes to the module.
    const expected = watch(base === "no base" ? {} : tally, "withTab", () => URL.parse(`\t${link}`, base));
    const [url, canParse] = [watch(tally, "parse", () => URL.parse(link, base)), watch(tally, "canParse", () => URL.canParse(link, base))];
    assert.deepEqual([read(url), canParse], [read(expected), expected !== null], JSON.stringify([link, base]));
  }
  assertShortcuts(tally, 500);
});

test("a setter gives the same URL with and without the module", () => {
  const urls = ["http://h", "https://u:p@h:1/a/b?c#d", "http://h/?", "https://h/#", "ws://h/a", "httpx://h/a", "file:///a"];
  const tally = {};
  let turn = 0;
  for (const text of texts(20_000)) {
    const [spliced, parsed] = [0, 1].map(() => new URL(urls[turn % urls.length]));
    turn++;
    for (const [setter, value] of [["pathname", `/${text}`], ["search", text], ["hash", text], ["pathname", text]]) {
      watch(tally, setter, () => (spliced[setter] = value));
      // The parser removes a tab, and a value that has one always goes to the module.
      watch(tally, "withTab", () => (parsed[setter] = value === "" ? "" : `${value}\t`));
      assert.deepEqual(ATTRIBUTES.map((name) => spliced[name]), ATTRIBUTES.map((name) => parsed[name]), JSON.stringify([setter, value]));
    }
  }
  assertShortcuts(tally, 5000);
});

test("a host is set in one call, as the module's setter sets it", () => {
  const urls = ["http://h", "https://u:p@h:1/a/b?c#d", "http://1.2.3.4:443/?", "https://[::1]:80/#", "ws://h/a", "file:///a"];
  const hosts = ["a", "A_b.c-", "0x7f.1", "1.2.3.4.5", "xn--a", "xn--9ca", ".", "localhost", "a.09"];
  const values = [...hosts.flatMap((host) => ["", ":", ":80", ":443", ":0081", ":65536", ":1/a", "\n"].map((port) => host + port)), ...texts(2000)];
  let inOneCall = 0;
  for (const [href, setter, value] of urls.flatMap((href) => ["host", "hostname"].flatMap((setter) => values.map((value) => [href, setter, value])))) {
    const [spliced, parsed, before] = [new URL(href), new URL(href), calls];
    spliced[setter] = value;
    inOneCall += Number(calls === before + 1 && spliced.href !== parsed.href && href.startsWith("http") && hosts.includes(value));
    parsed[setter] = value === "" ? "" : `${value}\t`;
    assert.deepEqual(ATTRIBUTES.map((name) => spliced[name]), ATTRIBUTES.map((name) => parsed[name]), JSON.stringify([href, setter, value]));
  }
  assert.ok(inOneCall >= 48, `${inOneCall} hosts were set in one call`);
});

test("a form is decoded as its bytes are, and written as the runtime writes it", () => {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const decode = (text) => decoder.decode(percentDecodeString(text.replaceAll("+", " ")));
  for (const text of texts(20_000)) {
    const expected = text.split("&").filter(Boolean).map((pair) => {
      const [name, ...value] = pair.split("=");
      return [decode(name), decode(value.join("="))];
    });
    assert.deepEqual([...new URLSearchParams(`?${text}`)], expected, JSON.stringify(text));
    assert.equal(`${new URLSearchParams([[text, text]])}`, `${new globalThis.URLSearchParams([[text, text]])}`);
  }
});
