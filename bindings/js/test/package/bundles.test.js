// The package as a bundler for browsers sees it. The build holds such bundles to their sizes.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import vm from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import * as validation from "whurl/validation";
import { programFor } from "../support/programs.js";
import { files, needsWpt } from "../support/wpt-files.js";

function bundle(contents) {
  const options = { bundle: true, minify: true, globalName: "bundled", write: false };
  return buildSync({ stdin: { contents, resolveDir: process.cwd() }, ...options }).outputFiles[0].text;
}

const sizeOf = (contents) => gzipSync(bundle(contents)).length;
const load = (contents, console) => vm.runInNewContext(`${bundle(contents)}; bundled`, { TextEncoder, TextDecoder, URL, console });

/** How many WebAssembly modules a bundle has. Each is one very long string. */
const modulesIn = (contents) => bundle(contents).match(/"[^"]{50000,}"/g)?.length ?? 0;

test("a bundle has only the modules that it uses, and one copy of each", () => {
  assert.equal(modulesIn(`export { URLSearchParams, percentDecodeString } from "whurl";`), 0);
  assert.equal(modulesIn(`export { URL, parseURL, domainToASCII } from "whurl"; export * as a from "whurl/webidl2js-wrapper";`), 1);
  assert.equal(modulesIn(`export { URL, redactURL, scopeOf } from "whurl";`), 2);
  assert.equal(modulesIn(`export * from "whurl"; export * as a from "whurl/validation"; export * as b from "whurl/site";`), 3);
  for (const helper of ["hasAnOpaquePath", "serializePath", "serializeInteger", "cannotHaveAUsernamePasswordPort"]) {
    assert.ok(sizeOf(`export { ${helper} } from "whurl";`) < 2000, helper);
  }
});

test("a bundle warns if it has two parsers, and only then", () => {
  function warningsFor(contents) {
    const warnings = [];
    load(contents, { warn: (text) => warnings.push(text) });
    return warnings;
  }
  assert.match(warningsFor(`export { URL } from "whurl/slim"; export { URLPattern } from "whurl/pattern";`).join(), /two URL parsers.*whurl\/slim and whurl\./);
  assert.deepEqual(warningsFor(`export { URL } from "whurl/slim"; export * from "whurl/slim/pattern"; export { URLSearchParams } from "whurl"; import "whurl/encodings";`), []);
  assert.deepEqual(warningsFor(programFor("whurl")), []);
});

for (const entry of ["whurl", "whurl/slim"]) {
  test(`the WPT data, with the modules that ${entry} has in a bundle`, needsWpt, (t) => {
    t.diagnostic(load(`${programFor(entry)} export const run = globalThis.run;`).run(files));
  });
}

test("a bundle explains a host as the files for Node do", () => {
  const bundled = load(`export * from "whurl/validation";`);
  for (const host of ["a\u200Cb.é", "\u0628\u200C\u0628", "\u0301a", "1.\u05D0", "\u05D0a", "\u05D01\u0661", "a\uFF0Fb", "Bü_cher-", "\u0430pple.com"]) {
    const all = ({ validate, explainHost }) => JSON.stringify([validate(`http://${host}`), explainHost(`http://${host}`)]);
    assert.equal(all(bundled), all(validation), host);
  }
});

test("a bundle needs one import for the legacy encodings, and the error names it", () => {
  const program = `export { parseURL } from "whurl";`;
  const queryIn = ({ parseURL }) => parseURL("http://h/?日本", { encoding: "Shift_JIS" }).query;
  assert.throws(() => queryIn(load(program)), { name: "RangeError", message: /import "whurl\/encodings"/ });
  assert.equal(queryIn(load(`import "whurl/encodings"; ${program}`)), "%93%FA%96{");
});

test("exactly the labels that the tables' library takes for UTF-8 or UTF-16 need no tables", async () => {
  const { normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  const table = fs.readFileSync(new URL("fallback/encoding.labels.js", import.meta.resolve("@exodus/bytes/encoding.js")), "utf8");
  const labels = [...table.matchAll(/[\w.:-]+/g)].map(([word]) => word).filter(normalizeEncoding);
  assert.ok(labels.length > 100 && labels.includes("utf8"));
  const { parseURL } = load(`export { parseURL } from "whurl";`);
  for (const encoding of labels) {
    const parse = () => parseURL("http://h/?é", { encoding }).query;
    if (normalizeEncoding(encoding).startsWith("utf-")) assert.equal(parse(), "%C3%A9", encoding);
    else assert.throws(parse, { name: "RangeError" }, encoding);
  }
});
