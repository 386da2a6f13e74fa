import assert from "node:assert/strict";
import { test } from "node:test";
import { runScript } from "../support/run.js";

/** Each makes a short URL or list by way of `long`, a new string of 1 MiB. Engines copy slices of under 13 characters. */
const SCENARIOS = {
  "delete": `const url = new URL(start + "&b=" + long + "#a-fragment-of-some-length"); url.searchParams.delete("b"); return url;`,
  "delete, and a read": `const url = new URL(start + "&b=" + long); url.searchParams.delete("b"); url.href; return url;`,
  "set": `const url = new URL(start + "&b=" + long); url.searchParams.set("b", "1"); return url;`,
  "append, a read and delete": `const url = new URL(start); url.searchParams.append("b", long); url.href; url.searchParams.delete("b"); return url;`,
  "the search setter, and delete": `const url = new URL(start); url.search += "&b=" + long; url.searchParams.delete("b"); return url;`,
  "a shorter search": `const url = new URL(start + "&b=" + long); url.searchParams.size; url.search = "c=a-value-of-some-length"; return url;`,
  "a shorter hash": `const url = new URL(start + "#" + long); url.searchParams.size; url.hash = ""; return url;`,
  "a shorter path": `const url = new URL(start); url.pathname = long; url.searchParams.sort(); url.pathname = ""; return url;`,
  "a shorter href": `const url = new URL(start + "&b=" + long); url.searchParams.size; url.href = start; return url;`,
  "free parameters": `const params = new URLSearchParams(start + "&b=" + long); params.toString(); params.delete("b"); return params;`,
  "trimmed spaces": `return new URL(start + " ".repeat(long.length));`,
  "a link that is a slice": `return new URL(long.slice(0, 20), start);`,
  "a value that is a slice": `const url = new URL(start); url.hash = long.slice(0, 20); return url;`,
  "a long base": `return new URL("/a-path-of-some-length", start + long);`,
};

/** How many bytes stay in use for each result of `scenario` that is kept. */
function bytesKept(scenario) {
  return runScript(`
    const { URL, URLSearchParams } = require("whurl");
    const start = "https://a-host-of-some-length.example/?a=a-value-of-some-length";
    const make = (long) => { ${scenario} };
    const used = () => { gc(); gc(); const { heapUsed, external, arrayBuffers } = process.memoryUsage(); return heapUsed + external - arrayBuffers; };
    const run = (count) => Array.from({ length: count }, () => make("x".repeat(1 << 20)));
    run(4);
    const before = used();
    const kept = run(32);
    console.log((used() - before) / kept.length);`, ["--expose-gc"]);
}

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  test(`no long string stays alive after: ${name}`, () => {
    const bytes = bytesKept(scenario);
    assert.ok(bytes < 1 << 19, `${bytes} bytes`);
  });
}

test("the measure sees a long string that is alive", () => assert.ok(bytesKept("return new URL(start + long);") > 1 << 19));
