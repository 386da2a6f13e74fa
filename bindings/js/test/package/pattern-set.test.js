import assert from "node:assert/strict";
import { test } from "node:test";
import { URLPattern, URLPatternSet } from "whurl/pattern";
import { construct, patternGenerator } from "../support/pattern-generate.js";
import { importInternal } from "../support/pattern-internals.js";
import { COMPONENTS } from "../support/pattern-wpt.js";

const pathSet = (...pathnames) => new URLPatternSet(pathnames.map((pathname) => ({ pathname })));

/** Gives patterns, none of which matches nearly every URL, and the inputs that were made for them. */
function randomPatterns(nextCase, count) {
  const patterns = [];
  const inputs = [];
  while (patterns.length < count) {
    const generated = nextCase();
    try {
      const pattern = construct(URLPattern, generated);
      // A repeated group beside a regular expression can take exponential time on the inputs made for other patterns.
      if (pattern.hasRegExpGroups && COMPONENTS.some((name) => /[^/][*+]/.test(pattern[name].replace(/\(.*?\)/g, "()")))) continue;
      if (pattern.test("https://example.com/zzz") && patterns.length < count - 1) continue;
      patterns.push(pattern);
      inputs.push(...generated.inputs);
    } catch (error) {
      if (error.code !== "ERR_INVALID_URL_PATTERN") throw error;
    }
  }
  return { patterns, inputs };
}

function mergedGroups(pattern, result) {
  const order = ["pathname", ...COMPONENTS].filter((name) => pattern[name] !== "*");
  return Object.fromEntries([...order, "pathname"].reverse().flatMap((name) => Object.entries(result[name].groups)));
}

test("a set finds what a loop finds", () => {
  const nextCase = patternGenerator(3);
  let laterMatches = 0;
  for (let round = 0; round < 150; round++) {
    const { patterns, inputs } = randomPatterns(nextCase, [2, 10, 30, 100][round % 4]);
    const set = new URLPatternSet(patterns);
    for (const input of inputs) {
      const index = patterns.findIndex((pattern) => pattern.test(...input));
      const pattern = patterns[index];
      const result = pattern?.exec(...input);
      const expected = pattern ? [true, { index, pattern, result }, { index, groups: mergedGroups(pattern, result) }] : [false, null, null];
      assert.deepEqual([set.test(...input), set.exec(...input), set.find(...input)], expected, JSON.stringify([input, index]));
      if (index > 0) laterMatches++;
    }
  }
  assert.ok(laterMatches > 3000, `only ${laterMatches} inputs matched`);
});

test("of a thousand patterns, only one or two are run, wherever they differ", async () => {
  const [{ createPattern }, { PatternIndex }, { textsOfInput }] = await Promise.all(["create", "pattern-index", "input"].map(importInternal));
  const families = [
    ["https://{*.}?siteN.example/*", "https://www.siteN.example/"],
    ["https://tenantN-*.example/", "https://tenantN-eu.example/"],
    ["https://:tenant.example/kindN/:id?", "https://a.example/kindN/7"],
    ["*://*/files/*.extN", "https://a.example/files/a/b.extN"],
    ["*://*/:name.extN/view", "https://a.example/b.extN/view"],
    ["*://*/*/adN/*", `https://a.example/x${"/adN".repeat(9)}/z`],
    ["*://*/:v(v\\d+)/kindN/:id(\\d+)", "https://a.example/v2/kindN/7"],
    ["*://*/api?*action=doN&*", "https://a.example/api?a&action=doN&x"],
    ["http://localhost:1N/*", "http://localhost:1N/"],
    ["appN://*/*", "appN://a/"],
    ["*://*/#/Page/N", "https://a.example/#/PAGE/N", true],
  ];
  for (const [source, url, ignoreCase = false] of families) {
    let runs = 0;
    const patterns = Array.from({ length: 1000 }, (_, number) => {
      const pattern = createPattern(source.replace("N", number), undefined, ignoreCase);
      return { components: pattern.components, matches: (texts) => ++runs && pattern.matches(texts) };
    });
    assert.equal(new PatternIndex(patterns).firstMatch(textsOfInput(url.replaceAll("N", 987))), 987, source);
    assert.ok(runs <= 2, `${source} took ${runs} runs`);
  }
});

test("the order given decides, and not how specific a pattern is", () => {
  assert.equal(pathSet("/users/:id", "/users/new").findTarget("/users/new").index, 0);
  assert.equal(pathSet("/users/new", "/users/:id", "*").findTarget("/users/7").index, 1);
  assert.deepEqual(pathSet("/a", "*", "/b").findTarget("/b"), { index: 1, groups: { 0: "/b" } });
  assert.equal(pathSet().find("https://example.com/"), null);
});

test("patterns that branch at every character, or have many optional parts, still work", () => {
  const ladder = Array.from({ length: 600 }, (_, length) => `/${"a".repeat(length)}`);
  assert.equal(pathSet(...ladder).findTarget(ladder[599]).index, 599);
  const optional = Array.from({ length: 60 }, (_, number) => `{/p${number}}?`).join("");
  assert.equal(pathSet("/x", optional).findTarget("/p1/p3/p50").index, 1);
});

test("a set takes any iterable of patterns, components and strings, and keeps its own list", () => {
  const first = new URLPattern({ hostname: "a.example" });
  const items = [first, { hostname: "b.example" }, "https://c.example"];
  const set = new URLPatternSet(items.values());
  items.length = 0;
  assert.equal(set.exec("https://a.example/").pattern, first);
  assert.equal(set.exec("/x", "https://c.example/").pattern.hostname, "c.example");
  assert.equal(set.find({ hostname: "B.example" }).index, 1);
  assert.equal(Object.prototype.toString.call(set), "[object URLPatternSet]");
});

test("a set refuses what would otherwise become a pattern that matches everything", () => {
  const likeAPattern = { hostname: "a.example" };
  for (const items of [undefined, "https://a.example", likeAPattern, [undefined], [null], [[likeAPattern]], [() => {}], [/a/], [{ path: "/a" }]]) {
    assert.throws(() => new URLPatternSet(items), TypeError);
  }
  assert.throws(() => pathSet("/a", "/:"), { kind: "missing-name" });
  assert.equal(new URLPatternSet([{}]).test("a:"), true);
});

test("a request target needs no base, and its path is never a host", () => {
  const set = new URLPatternSet(["http://h/*", { pathname: "/users/:id", search: "x[]=:x" }, { pathname: "//users/:id" }, { pathname: "/:page", hash: ":at?" }]);
  assert.deepEqual(set.findTarget("/users/1?x[]=2"), { index: 1, groups: { id: "1", x: "2" } });
  assert.deepEqual(set.findTarget("//users/1?x[]=2"), { index: 2, groups: { id: "1" } });
  assert.deepEqual(set.findTarget("/a/%2e%2e/é"), { index: 3, groups: { page: "%C3%A9", at: undefined } });
  assert.equal(set.findTarget("http://h/a").index, 0);
  for (const target of ["*", "", "example.com:443", "http:80", "file:///a", "users/1", "http://u:p@h/", "http:///p/a", "/o\tld", "/a b", "/a#b"]) assert.equal(pathSet("*").findTarget(target), null, target);
});

test("a request takes its route however either is spelled", () => {
  const set = pathSet("/files/secret/*", "/files/%7ea%2b/*", "/files/*");
  const targets = ["/files/%73ecret/a", "/files/~a+/%41", "/files/%7Ea%2B/a%2fb", "/files/%%34%31"];
  assert.deepEqual(targets.map((target) => Object.values(set.findTarget(target))), [[0, { 0: "a" }], [1, { 0: "A" }], [1, { 0: "a%2Fb" }], [2, { 0: "%2541" }]]);
  assert.equal(set.find("https://h/files/~a+/b").index, 2);
  assert.deepEqual(pathSet("/c\\+\\+/:a,:b").findTarget("/c%2b+/x%2Cy,z").groups, { a: "x%2Cy", b: "z" });
});

test("a pattern from elsewhere keeps its options and its meaning, or is refused", async () => {
  const other = await import(new URL("dist/modules/pattern.js", import.meta.resolve("whurl/package.json")));
  const set = new URLPatternSet([
    new other.URLPattern({ pathname: "/a" }, { ignoreCase: true }), new other.URLPattern({ hash: "\\#*" }), new other.URLPattern({ pathname: "/(b)\t*" }),
  ]);
  assert.deepEqual(["/A", "/##c", "/bc", "/#c"].map((link) => set.find(link, "https://h")?.index), [0, 1, 2, undefined]);
  const ofRuntime = globalThis.URLPattern ? new globalThis.URLPattern({ pathname: "/a" }) : { pathname: "/a", exec() {} };
  assert.throws(() => new URLPatternSet([ofRuntime]), /not whurl's/);
});
