import assert from "node:assert/strict";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import { generator } from "../support/generate.js";
import { root } from "../support/paths.js";
import { files, needsWpt } from "../support/wpt-files.js";
import { ATTRIBUTES, casesOf } from "../support/wpt.js";

const requireInCheckout = createRequire(path.join(root, "bindings/package.json"));
const { JSDOM: ReferenceJSDOM } = requireInCheckout("jsdom");

test("this jsdom runs on whurl, and the one that it is compared with does not", () => {
  const parserOf = (require) => createRequire(require.resolve("jsdom"))("whatwg-url/package.json").name;
  assert.deepEqual([createRequire(import.meta.url), requireInCheckout].map(parserOf), ["whurl", "whatwg-url"]);
});

function assertAttributes(object, expected, what) {
  for (const name of ATTRIBUTES.filter((name) => name in expected)) assert.equal(object[name], expected[name], `${name} of ${JSON.stringify(what)}`);
}

const parserCases = () => ["urltestdata.json", "urltestdata-javascript-only.json"].flatMap((name) => casesOf(files[name]));

test("WPT's parser data, through window.URL", needsWpt, (t) => {
  const { window } = new JSDOM("", { runScripts: "outside-only" });
  const cases = parserCases();
  for (const item of cases) {
    const parse = () => new window.URL(item.input, item.base ?? undefined);
    if (item.failure) assert.throws(parse, { name: "TypeError" }, JSON.stringify(item));
    else assertAttributes(parse(), item, item);
    if ("searchParams" in item) assert.equal(`${parse().searchParams}`, item.searchParams);
  }
  t.diagnostic(`${cases.length} cases`);
});

for (const tag of ["a", "area"]) {
  test(`WPT's parser data, through <${tag}>`, needsWpt, (t) => {
    // A document always has a base, so WPT skips the input that would parse against about:blank but not alone.
    const cases = parserCases().filter((item) => item.base !== null || !item.input.startsWith("#"));
    const dom = new JSDOM();
    for (const item of cases) {
      dom.reconfigure({ url: item.base ?? "about:blank" });
      const element = dom.window.document.createElement(tag);
      element.setAttribute("href", item.input);
      assertAttributes(element, item.failure ? { href: item.input, protocol: ":" } : item, item);
    }
    t.diagnostic(`${cases.length} cases`);
  });
}

for (const kind of ["URL", "a", "area"]) {
  test(`WPT's setter data, through ${kind}`, needsWpt, (t) => {
    const { window } = new JSDOM();
    const cases = casesOf(files["setters_tests.json"]);
    for (const item of cases) {
      const object = kind === "URL" ? new window.URL(item.href) : Object.assign(window.document.createElement(kind), { href: item.href });
      object[item.setter] = item.new_value;
      assertAttributes(object, item.expected, item);
    }
    t.diagnostic(`${cases.length} cases`);
  });
}

const pageIn = (Dom, charset, body) => new Dom(Buffer.from(charset ? `<meta charset="${charset}">${body}` : body), { url: "https://h/d/" });
const hrefsIn = (dom) => Array.from(dom.window.document.links, (link) => link.href);

test("a page with no charset is windows-1252", () => {
  assert.deepEqual(hrefsIn(pageIn(JSDOM, null, `<a href="/s?q=caf&eacute;">`)), ["https://h/s?q=caf%E9"]);
});

test("WPT's percent-encoding data, through pages in each encoding", needsWpt, () => {
  for (const { input, output } of casesOf(files["percent-encoding.json"])) {
    for (const [charset, query] of Object.entries(output)) {
      const link = pageIn(JSDOM, charset, "").window.document.createElement("a");
      link.href = `?${input}#${input}`;
      assert.deepEqual([link.search, link.hash], [`?${query}`, `#${output["utf-8"]}`], charset);
    }
  }
});

for (const charset of ["windows-1252", "Shift_JIS", "ISO-2022-JP", "gb18030", "UTF-8"]) {
  test(`links in a ${charset} page resolve as they do with whatwg-url`, () => {
    const random = generator(13);
    const text = () => random.text(3) + random.pick(["", "é", "日本語", "€", "ソ", "¥"]);
    const asReferences = (href) => Array.from(href, (character) => `&#${character.codePointAt(0)};`).join("");
    const links = Array.from({ length: 1000 }, () => `<a href="${asReferences(`${random.pick([random.url(), text()])}?${text()}`)}"></a>`);
    const [actual, expected] = [JSDOM, ReferenceJSDOM].map((Dom) => hrefsIn(pageIn(Dom, charset, links.join(""))));
    assert.equal(actual.length, links.length);
    assert.deepEqual(actual, expected);
  });
}

test("location, history, frames and style sheets work as they do with whatwg-url", () => {
  const [actual, expected] = [JSDOM, ReferenceJSDOM].map((Dom) => {
    const html = `<base href="../b/"><img src="é.png"><iframe></iframe><style>a { background: url("c d.png") }</style><a></a>`;
    const { window } = new Dom(html, { url: "https://u:p@[::1]:8/a/x", runScripts: "outside-only" });
    window.history.pushState(null, "", "../y?z");
    window.location.hash = "é";
    const background = window.getComputedStyle(window.document.querySelector("a")).backgroundImage;
    return [ATTRIBUTES.map((name) => window.location[name]), window.document.images[0].src, background, window[0].URL === window.URL];
  });
  assert.deepEqual(actual, expected);
});
