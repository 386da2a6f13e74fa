// Policies and rewrites share one instance, which is dropped when most of it is garbage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "whurl";
import { URLPatternSet } from "whurl/pattern";
import { Policy, Rewrite } from "whurl/rules";
import { runScript } from "../support/run.js";

/** Runs `body` in a new Node. `count.NAME` counts the calls of an export, and `memory()` gives the bytes of the newest instance. */
const observed = (body) => runScript(`
  const count = { instances: 0, newPolicy: 0, newRewrite: 0 };
  let memory;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, list) {
      const exports = { ...new Instance(...list).exports };
      if (!exports.newPolicy) return { exports };
      count.instances++;
      memory = () => exports.memory.buffer.byteLength;
      for (const [name, call] of Object.entries(exports)) if (name in count) exports[name] = (...values) => (count[name]++, call(...values));
      return { exports };
    },
  });
  const { Policy, Rewrite } = require("whurl/rules");
  const many = (length, make) => Array.from({ length }, (_, index) => make(index));
  const large = () => new Policy({ deny: many(100_000, (index) => "h" + index + ".example") });
  const kindOf = (judge) => { try { judge(); return "allowed"; } catch (error) { return error.kind; } };
  (async () => { ${body} })().then((result) => console.log(JSON.stringify(result)));`, ["--expose-gc"]);

test("each of many rules is compiled once, in one instance", () => {
  const [count, isRight] = observed(`
    const rules = many(300, (index) => [new Rewrite("/" + index, "/to/" + index), new Policy({ allow: ["h" + index + ".example"] })]);
    const isRight = [...rules, ...rules].every(([rewrite, policy], turn, _, index = turn % 300) => rewrite.location("/" + index) === "/to/" + index
      && kindOf(() => policy.parse("https://h" + index + ".example")) === "allowed" && kindOf(() => policy.parse("https://other.example")) === "not-allowed");
    return [count, isRight];`);
  assert.deepEqual([count, isRight], [{ instances: 1, newPolicy: 300, newRewrite: 300 }, true]);
});

test("a loop that throws its policies away stays small, and a policy that is kept outlives each instance", () => {
  const { instances, most, kinds } = observed(`
    const [kept, kinds] = [new Policy({ deny: ["kept.example"] }), new Set()];
    let most = 0;
    for (let turn = 0; turn < 300; turn++) {
      new Policy({ deny: many(1000, (index) => "h" + index + ".example") }).parse("https://kept.example");
      kinds.add(kindOf(() => kept.parse("https://kept.example")));
      most = Math.max(most, memory());
    }
    return { instances: count.instances, most, kinds: [...kinds] };`);
  assert.ok(instances > 1 && most < 12 << 20, `${instances} instances, of up to ${most} bytes`);
  assert.deepEqual(kinds, ["denied"]);
});

test("a large policy stays loaded while it is in use, and its memory goes once it is collected", () => {
  const [loads, whileLive, afterwards] = observed(`
    const small = new Policy();
    let policy = large();
    many(5, () => policy.parse("https://other.example"));
    const [loads, whileLive] = [count.newPolicy, memory()];
    policy = null;
    for (let turn = 0; turn < 50 && memory() === whileLive; turn++) gc(), await new Promise((resolve) => setTimeout(resolve, 10)), small.parse("https://a.example");
    return [loads, whileLive, memory()];`);
  assert.ok(loads <= 3 && whileLive > 8 << 20 && afterwards < 4 << 20, `${loads} loads; ${whileLive} bytes, and then ${afterwards}`);
});

test("an object with private fields has a tag, so that Vue puts no proxy around it", () => {
  const objects = [new Policy(), new Rewrite("/a", "/b"), new Link("a"), new URLPatternSet([])];
  assert.deepEqual(objects.map((object) => object[Symbol.toStringTag]), ["Policy", "Rewrite", "Link", "URLPatternSet"]);
});
