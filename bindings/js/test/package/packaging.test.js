import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import * as whurl from "whurl";
import * as validation from "whurl/validation";
import * as wrapper from "whurl/webidl2js-wrapper";
import { root } from "../support/paths.js";

const require = createRequire(import.meta.url);
const dist = path.dirname(require.resolve("whurl"));
const node = (args, input) => execFileSync(process.execPath, args, { input, encoding: "utf8" });

test("import, a default import and require give the same things", () => {
  for (const [name, { default: all, ...named }] of Object.entries({ whurl, "whurl/validation": validation, "whurl/webidl2js-wrapper": wrapper })) {
    assert.deepEqual([named, all], [require(name), require(name)]);
    // With this mark, code that is compiled to CommonJS would look for a property `default`.
    assert.equal(require(name).__esModule, undefined);
  }
});

test("the entry for browsers and bundlers has the default export too", async () => {
  const { default: all, ...named } = await import(pathToFileURL(path.join(dist, "index.js")));
  assert.deepEqual(all, named);
  assert.equal(new all.URL("ws://é").host, "xn--9ca");
});

test("the CommonJS entry works without Buffer", () => {
  const sandbox = { module: { paths: [], require }, TextEncoder, TextDecoder, __dirname: dist };
  vm.runInNewContext(fs.readFileSync(require.resolve("whurl"), "utf8"), sandbox);
  assert.equal(new sandbox.module.exports.URL("ws://é").host, "xn--9ca");
});

test("the package has no dependencies, and the crate's version", () => {
  const manifest = require("whurl/package.json");
  assert.equal(manifest.dependencies, undefined);
  assert.ok(fs.readFileSync(path.join(root, "Cargo.toml"), "utf8").includes(`\nversion = "${manifest.version}"`));
});

test("the package has the licences of the crates, the data and the scripts that are built into it", () => {
  const notices = fs.readFileSync(path.join(dist, "NOTICES.txt"), "utf8");
  for (const text of [/^icu_properties_data \d/m, /UNICODE LICENSE V3/, /^idna \d/m, /The rust-url developers/, /^@exodus\/bytes \d/m, /^punycode \d/m, /Public Suffix List/]) {
    assert.match(notices, text);
  }
});

test("the repository's root, which a git URL installs, describes the same package", () => {
  const withoutScripts = (manifest) => ({ ...manifest, scripts: null });
  assert.deepEqual(withoutScripts(require(path.join(root, "package.json"))), withoutScripts(require("whurl/package.json")));
});

for (const folder of [".", "bindings/js"]) {
  test(`npm pack in ${folder} of an unbuilt clone says so if the build fails, and makes no tarball`, (t) => {
    // This clone has no Rust workspace, so its build cannot succeed.
    const clone = fs.mkdtempSync(path.join(os.tmpdir(), "whurl-clone-"));
    t.after(() => fs.rmSync(clone, { recursive: true }));
    for (const file of ["package.json", "bindings/js/package.json", "bindings/js/scripts/prepare.js"]) {
      fs.cpSync(path.join(root, file), path.join(clone, file));
    }
    const { status, stderr } = spawnSync("npm", ["pack"], { cwd: path.join(clone, folder), encoding: "utf8" });
    assert.notEqual(status, 0);
    assert.match(stderr, /whurl is built from source, and `cargo xtask wasm`/);
    assert.deepEqual(fs.readdirSync(path.join(clone, folder)).filter((name) => name.endsWith(".tgz")), []);
  });
}

function assertCompiles(lib, names, more = []) {
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "node16", "--lib", lib];
  const files = names.map((name) => path.join(import.meta.dirname, "../types", name));
  assert.equal(node([require.resolve("typescript/bin/tsc"), ...options, ...files, ...more]), "");
}

test("every declaration file compiles, and serves both kinds of module, without the DOM's", () => {
  const names = fs.readdirSync(path.join(dist, "types")).filter((name) => name.endsWith(".d.ts"));
  assertCompiles("es2022", ["import.mts", "require.cts"], names.map((name) => path.join(dist, "types", name)));
});

test("every entry has types where TypeScript does not read `exports`", () => {
  assertCompiles("es2022", ["node10.ts"], ["--module", "commonjs", "--moduleResolution", "node10", "--ignoreDeprecations", "6.0"]);
});

test("the declarations fit the DOM's", () => assertCompiles("esnext,dom", ["dom.mts"]));

test("the declarations fit Node's", () => assertCompiles("esnext", ["node.mts"], ["--types", "node", "--skipLibCheck"]));

/** In an example, a comment after `console.log(…);` is what it must print. */
const PRINTED_LINE = /console\.log\(.*\); +\/\/ (.*)/g;

for (const page of ["README.md", "docs/javascript.md", "docs/policy.md"]) {
  const examples = [...fs.readFileSync(path.join(root, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  test(`${page} has examples that say what they print`, () => {
    assert.ok(examples.some(([, code]) => code.match(PRINTED_LINE)));
  });
  for (const [, code] of examples) {
    test(`${page}: ${code.split("\n")[0]}`, () => {
      const output = node([`--input-type=${code.includes("require(") ? "commonjs" : "module"}`], code).split("\n");
      for (const [, line] of code.matchAll(PRINTED_LINE)) {
        assert.ok(output.includes(line), `${line} is not among:\n${output.join("\n")}`);
      }
    });
  }
}
