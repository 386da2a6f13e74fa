import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as whurl from "whurl";
import { validate } from "whurl/validation";

const { URL, URLSearchParams, parseURL } = whurl;
const converted = (action) => ({ toString: action });

/** Gives the numbers that `script` prints. In it, `memory` is that of the module's newest instance. */
function runWithSpy(script) {
  const spy = `let memory, instances = 0;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) { super(...args); memory = this.exports.memory; instances++; }
    };`;
  const output = execFileSync(process.execPath, ["--input-type=commonjs", "--eval", spy + script], { encoding: "utf8" });
  return output.split(" ").map(Number);
}

test("running out of stack, at any point of an operation, breaks nothing", () => {
  const long = "a".repeat(9000);
  const operations = [
    [() => new URL("../é", "https://Ü.example/a/").href, "https://xn--tda.example/%C3%A9"],
    [() => Object.assign(new URL("ws://h/a b"), { hash: "é" }).href, "ws://h/a%20b#%C3%A9"],
    [() => new URLSearchParams(`${long}=%41`).get(long), "A"],
    [() => validate("b c", "ws://h/").href, "ws://h/b%20c"],
  ];
  for (const [operation, expected] of operations) {
    // On the way back from the end of the stack, each try has a little more room than the last.
    const results = [];
    const descend = () => {
      try {
        descend();
      } catch {
        results.push(operation());
        if (results.length < 20) throw new Error("try again, one frame up");
      }
    };
    operation();
    descend();
    assert.deepEqual(new Set(results), new Set([expected]));
    for (const [other, result] of operations) assert.equal(other(), result);
  }
});

test("every length near the end of the short input buffer", () => {
  for (let length = 8185; length < 8200; length++) {
    const url = new URL("a:/");
    url.hash = "€".repeat(length);
    assert.equal(url.hash, `#${"%E2%82%AC".repeat(length)}`);
  }
});

test("a conversion that calls back corrupts nothing", () => {
  const meddling = (text) =>
    converted(() => {
      new URL(`x${"y".repeat(100_000)}`, "ftp://other.example/").port = "1";
      return text;
    });
  const url = new URL(meddling("b"), meddling("https://example.com/a/"));
  assert.equal(url.href, "https://example.com/a/b");
  url.pathname = converted(() => ((url.host = meddling("example.org")), url.searchParams.append("k", "v"), "c"));
  assert.equal(url.href, "https://example.org/c?k=v");
  url.searchParams.set("k", converted(() => ((url.search = "j=1&k=2&k=3"), "4")));
  assert.equal(url.search, "?j=1&k=4");
  assert.equal(url.searchParams.get(converted(() => ((url.search = "new=5"), "new"))), "5");

  const baseURL = Object.defineProperty(parseURL("http://1.2.3.4/a/"), "query", { get: () => `${meddling("q")}` });
  assert.equal(whurl.serializeURL(parseURL(meddling("#f"), { baseURL })), "http://1.2.3.4/a/?q#f");
  assert.equal(validate(meddling("b"), meddling("https://example.com/")).href, "https://example.com/b");
});

test("parsing, failing and setting leave the module's memory as it was", () => {
  const script = `
    const { URL } = require("whurl");
    const sizeAfter = (rounds) => {
      for (let round = 0; round < rounds; round++) {
        new URL("é?a=" + round, "https://bücher.example/" + round).searchParams.sort();
        new URL("https://example.com/").pathname = round % 1000 ? round : "é".repeat(50000);
        URL.parse("http://[" + round);
      }
      return memory.buffer.byteLength;
    };
    console.log(sizeAfter(2000), sizeAfter(30000), instances);`;
  const [early, late, instances] = runWithSpy(script);
  assert.ok(early > 0);
  assert.deepEqual([late, instances], [early, 1]);
});

test("the memory that a long input needed is let go", () => {
  const [before, peak, after] = runWithSpy(`
    const { URL } = require("whurl");
    const sizeAfter = (input) => (new URL(input, "ws://h/"), memory.buffer.byteLength);
    console.log(sizeAfter("a"), sizeAfter("é".repeat(2e6)), sizeAfter("a"));`);
  assert.ok(peak > 8 << 20);
  assert.equal(after, before);
});

test("a base outlives the growth that it causes", () => {
  const base = `ws://h/${"é".repeat(2e6)}`;
  for (let round = 0; round < 2; round++) assert.equal(new URL("/a", base).href, "ws://h/a");
});

test("50,000 appends", () => {
  const url = new URL("https://example.com/#f");
  for (let index = 0; index < 50_000; index++) url.searchParams.append("k", `${index} `);
  assert.ok(url.href.endsWith("&k=49998+&k=49999+#f"));
  assert.equal(new URL(url).searchParams.size, 50_000);
});
