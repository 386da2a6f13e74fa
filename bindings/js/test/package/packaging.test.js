import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import * as whurl from "whurl";
import * as validation from "whurl/validation";
import { root } from "../support/paths.js";

const require = createRequire(import.meta.url);
const node = (args, input) => execFileSync(process.execPath, args, { input, encoding: "utf8" });

test("import and require give the same things", () => {
  assert.deepEqual({ ...whurl }, { ...require("whurl") });
  assert.deepEqual({ ...validation }, { ...require("whurl/validation") });
});

test("the package has no dependencies, and the crate's version", () => {
  const manifest = require("whurl/package.json");
  assert.equal(manifest.dependencies, undefined);
  assert.ok(fs.readFileSync(path.join(root, "Cargo.toml"), "utf8").includes(`\nversion = "${manifest.version}"`));
});

test("the declarations serve both kinds of module, without the DOM's", () => {
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "node16", "--lib", "es2022"];
  const files = ["import.mts", "require.cts"].map((name) => path.join(import.meta.dirname, "../types", name));
  assert.equal(node([require.resolve("typescript/bin/tsc"), ...options, ...files]), "");
});

// A comment after `console.log(…);` is what it must print.
for (const page of ["README.md", "docs/javascript.md"]) {
  for (const [, code] of fs.readFileSync(path.join(root, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)) {
    test(`${page}: ${code.split("\n")[0]}`, () => {
      const output = node([`--input-type=${code.includes("require(") ? "commonjs" : "module"}`], code).split("\n");
      for (const [, line] of code.matchAll(/console\.log\(.*\); +\/\/ (.*)/g)) {
        assert.ok(output.includes(line), `${line} is not among:\n${output.join("\n")}`);
      }
    });
  }
}
