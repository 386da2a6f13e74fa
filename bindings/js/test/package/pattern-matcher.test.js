// Holds each engine to the standard's regular expression, as the runtime's own engine runs it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { URLPattern } from "whurl/pattern";
import { expressionGenerator } from "../support/expressions.js";
import { generator } from "../support/generate.js";
import { importInternal } from "../support/pattern-internals.js";

const { compileProgram, ABSENT } = await importInternal("program");
const { compileRegular } = await importInternal("regular");
const { backtrack } = await importInternal("backtrack");
const { matchByReachability } = await importInternal("reachability");
const { matchTemplate, toTemplate } = await importInternal("template");

/** Few characters make for many ways to divide a text. None needs an escape, in a pattern or in an expression. */
const TEXTS = ["a", "a", "b", "-", "A", "ab", "a-"];

function randomParts({ below, pick }, delimiter) {
  const text = () => pick([...TEXTS, ...Array(4).fill(delimiter || "a")]);
  const affix = () => (below(2) ? "" : text());
  const isPlain = below(4) === 0;
  return Array.from({ length: 1 + below(5) }, (_, index) => {
    const modifier = isPlain ? "" : pick(["", "", "?", "*", "+"]);
    const type = pick(["fixed-text", "segment-wildcard", isPlain ? "fixed-text" : "full-wildcard"]);
    if (type === "fixed-text") return { type, modifier, value: text(), prefix: "", suffix: "" };
    return { type, modifier, name: `g${index}`, prefix: affix(), suffix: affix() };
  });
}

/** @see https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list */
function standardExpression(parts, delimiter, ignoreCase) {
  const sources = parts.map(({ type, modifier, value, prefix, suffix }) => {
    if (type === "fixed-text") return `(?:${value})${modifier}`;
    const wildcard = type === "full-wildcard" ? ".*" : `[^${delimiter}]+?`;
    const isOnce = modifier === "" || modifier === "?";
    if (prefix + suffix === "") return isOnce ? `(${wildcard})${modifier}` : `((?:${wildcard})${modifier})`;
    if (isOnce) return `(?:${prefix}(${wildcard})${suffix})${modifier}`;
    return `(?:${prefix}((?:${wildcard})(?:${suffix}${prefix}(?:${wildcard}))*)${suffix})${modifier === "*" ? "?" : ""}`;
  });
  // Node 20 gets `[^]` wrong under the `v` flag, and for these expressions `u` means the same.
  return new RegExp(`^${sources.join("")}$`, ignoreCase ? "ui" : "u");
}

/** Gives short text that often matches. Longer text could make the expression itself take exponential time. */
function randomText({ below, pick }, parts) {
  const filler = () => Array.from({ length: below(3) }, () => pick([...TEXTS, "/"])).join("");
  const turn = ({ value, prefix, suffix }) => (below(12) === 0 ? filler() : (value ?? prefix + filler() + suffix));
  return parts.map((part) => Array.from({ length: part.modifier ? below(3) : 1 }, () => turn(part)).join("")).join("").slice(0, 10);
}

function groupsBy(run, parts, text) {
  const groupCount = parts.filter((part) => part.name).length;
  // An engine that failed to write a bound would leave this value to be seen.
  const bounds = new Int32Array(2 * groupCount).fill(1);
  const isMatch = run(bounds);
  if (!isMatch) return isMatch === false ? null : "gave up";
  return Array.from({ length: groupCount }, (_, index) => (bounds[2 * index] === ABSENT ? undefined : text.slice(bounds[2 * index], bounds[2 * index + 1])));
}

test("each engine gives the groups of the standard's regular expression", () => {
  const random = generator(1);
  const matches = { backtrack: 0, reachability: 0, blocks: 0, template: 0 };
  for (let round = 0; round < 6000; round++) {
    const delimiter = random.pick(["/", "/", ""]);
    const parts = randomParts(random, delimiter);
    const expression = standardExpression(parts, delimiter, false);
    const program = compileProgram(parts, delimiter, false);
    const template = toTemplate(program, delimiter);
    const engines = {
      backtrack: (text, bounds) => backtrack(program, text, bounds),
      reachability: (text, bounds) => matchByReachability(program, text, bounds),
    };
    if (template !== null) engines.template = (text, bounds) => matchTemplate(template, delimiter, text, bounds);
    if (round % 20 === 0) {
      // Optional text that never occurs changes no result, but makes the table so wide that it is cut into blocks.
      const wide = compileProgram([...parts, { type: "fixed-text", modifier: "?", value: "z".repeat(20_000) }], delimiter, false);
      engines.blocks = (text, bounds) => matchByReachability(wide, text, bounds);
    }
    for (let turn = 0; turn < 4; turn++) {
      const text = randomText(random, parts);
      const expected = expression.exec(text)?.slice(1) ?? null;
      for (const [name, engine] of Object.entries(engines)) {
        const actual = groupsBy((bounds) => engine(text, bounds), parts, text);
        if (name === "backtrack" && actual === "gave up") continue;
        assert.deepEqual(actual, expected, `${name}: ${expression} on ${text}`);
        if (expected) matches[name]++;
      }
    }
  }
  for (const [name, count] of Object.entries(matches)) assert.ok(count > 300, `${name} found only ${count} matches`);
});

test("exec gives those groups, in either case if asked, with and without a regular expression", () => {
  const random = generator(2);
  let matches = 0;
  for (let round = 0; round < 3000; round++) {
    const [component, delimiter] = random.pick([["pathname", "/"], ["search", ""]]);
    const ignoreCase = random.below(3) === 0;
    const parts = randomParts(random, delimiter);
    const written = parts.map(({ type, modifier, value, name, prefix, suffix }) => {
      const group = `${prefix}:${name}${type === "full-wildcard" ? "(.*)" : ""}${suffix && "\\"}${suffix}`;
      return `{${value ?? group}}${modifier}`;
    });
    const patterns = ["", "{:none(z)}?"].map((end) => new URLPattern({ [component]: written.join("") + end }, { ignoreCase }));
    const text = randomText(random, parts);
    const expected = standardExpression(parts, delimiter, ignoreCase).exec(text)?.slice(1);
    for (const pattern of patterns) {
      const groups = pattern.exec({ [component]: text })?.[component].groups;
      assert.deepEqual(groups && Object.values(groups).slice(0, expected?.length), expected, `${pattern[component]} on ${text}`);
    }
    if (expected) matches++;
  }
  assert.ok(matches > 1000);
});

test("paths that would keep a backtracking engine busy for ever get the right answer", () => {
  const groupsOf = (pathname, path) => new URLPattern({ pathname }).exec(`https://example.com${path}`)?.pathname.groups;
  const run = "a-".repeat(50_000);
  assert.equal(groupsOf("/:first{-:rest}*/edit", `/${run}a/x`), undefined);
  assert.deepEqual(groupsOf("/:first{-:rest}*/edit", `/${run}a/edit`), { first: "a", rest: `${run.slice(2)}a` });
  assert.equal(groupsOf("/*-*-*-*-x", `/${run}`), undefined);
  assert.deepEqual(groupsOf("/*-*-*-b-*", `/x-y-z-b-${run}`), { 0: "x", 1: "y", 2: "z", 3: run });
  assert.deepEqual(groupsOf("/:all+", "/a".repeat(50_000)), { all: "/a".repeat(50_000).slice(1) });
});

test("each engine gives the groups that the runtime's engine gives, for generated expressions", () => {
  const random = generator(2);
  const expression = expressionGenerator(random, true);
  let matched = 0;
  for (let count = 0; count < 15_000; count++) {
    const [[first, ...starts], [second, ...ends]] = [expression(), expression()];
    const [source, ignoreCase] = [`(${first})${random.pick(["", "?"])}(${second})`, random.below(6) === 0];
    // Node 20 forgets that a class is negated when it is in a repeated group, unless the class is inside another.
    const regexp = new RegExp(`^${source.replaceAll("[^a]", "[[^a]]")}$`, ignoreCase ? "vi" : "v");
    const program = compileRegular(source, ignoreCase);
    for (const text of [starts[0] + ends[0], starts[1] + ends[1], ends[0] + starts[0]]) {
      const expected = regexp.exec(text)?.slice(1) ?? null;
      matched += +(expected !== null);
      for (const engine of [backtrack, matchByReachability]) {
        const bounds = new Int32Array(2 * (expected?.length ?? 0)).fill(ABSENT);
        const isMatch = engine(program, text, bounds);
        const groups = expected?.map((_, index) => (bounds[2 * index] === ABSENT ? undefined : text.slice(bounds[2 * index], bounds[2 * index + 1])));
        if (isMatch !== undefined) assert.deepEqual(isMatch ? groups : null, expected, `${engine.name}: ${regexp} on ${text}`);
      }
    }
  }
  assert.ok(matched > 20_000, `${matched}`);
});

test("expressions that would backtrack for ever are linear, and a pattern says if it is not", () => {
  for (const [pathname, text] of [
    ["/:id(\\d+)/*+/edit", `/1${"/a".repeat(3200)}`],
    ["/:id(\\d+)/:a-:b.json", `/1/${"-".repeat(16_000)}`],
    ["/((?:a+)+)", `/${"a".repeat(2800)}!`],
  ]) {
    const pattern = new URLPattern({ pathname });
    assert.deepEqual([URLPattern.isLinear(pattern), pattern.hasRegExpGroups, pattern.test({ pathname: text })], [true, true, false]);
  }
  assert.equal(new URLPattern({ pathname: "/(a*?)(a{2})" }).exec({ pathname: "/".padEnd(90_001, "a") }).pathname.groups[0].length, 89_998);
  assert.throws(() => URLPattern.isLinear("/a"), /needs a URLPattern/);
  for (const slow of ["(a\\1)", "((?=a).)", "((?<!b)a)", "(a{20000})"]) assert.equal(URLPattern.isLinear(new URLPattern({ pathname: `/${slow}` })), false, slow);
});

test("the strings of a class match in either case, as ECMAScript says and V8 does not", () => {
  const matches = (group, text) => new URLPattern({ pathname: `/(${group})` }, { ignoreCase: true }).test({ pathname: `/${text}` });
  assert.deepEqual([["[\\q{ab|}b]", "AB"], ["[\\q{a}]", "A"], ["[^\\q{a}]", "A"], ["[\\w--\\q{a|bc}]", "A"]].map((row) => matches(...row)), [true, true, false, false]);
});
