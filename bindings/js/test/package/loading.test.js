// What is loaded, and when.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runScript } from "../support/run.js";

test("importing every entry touches neither WebAssembly nor a text codec, and all then share the parser and the tools", () => {
  const counts = runScript(`
    const real = WebAssembly;
    let touches = 0, modules = 0;
    real.Module = class extends real.Module { constructor(bytes) { super(bytes); modules++; } };
    for (const name of ["WebAssembly", "TextEncoder", "TextDecoder"]) {
      const value = globalThis[name];
      Object.defineProperty(globalThis, name, { get: () => (touches++, value) });
    }
    const [whurl, validation, wrapper] = ["whurl", "whurl/validation", "whurl/webidl2js-wrapper"].map(require);
    const window = { Array, Object, TypeError };
    wrapper.URL.install(window, ["Window"]);
    const touchesByImports = touches;
    new whurl.URL("a:"), validation.validate("a:"), new window.URL("a:");
    console.log(JSON.stringify({ touchesByImports, modules }));`);
  assert.deepEqual(counts, { touchesByImports: 0, modules: 2 });
});

const USES = `
  const { URL, hasAnOpaquePath, parseURL } = require("whurl");
  const uses = [() => new URL("a:"), () => URL.parse("a:"), () => URL.canParse("a:"), () => parseURL("a:"), () => hasAnOpaquePath({ path: "" })];
  const outcomes = uses.map((use) => { try { return use(); } catch (error) { return error.code + " " + error; } });`;

const RUNTIMES = {
  "has no WebAssembly": ["delete globalThis.WebAssembly;", "", /has none.*--jitless/],
  "forbids WebAssembly": ["", "codeGeneration: { wasm: false }", /forbidden.*'wasm-unsafe-eval'.*Content Security Policy/],
  "has no room for an instance": ["WebAssembly.Instance = class { constructor() { throw new RangeError('Out of memory'); } };", "", /cannot reserve memory.*ulimit/],
  "cannot read the module": ["WebAssembly.Module = class { constructor() { throw new WebAssembly.CompileError(); } }; WebAssembly.validate = () => false;", "", /too old.*SIMD/],
};

for (const [name, [setup, options, message]] of Object.entries(RUNTIMES)) {
  test(`in a runtime that ${name}, each use throws an error with the cause and the remedy`, () => {
    const outcomes = runScript(`
      const source = require("node:fs").readFileSync(require.resolve("whurl"), "utf8");
      const context = require("node:vm").createContext({ Buffer, module: { paths: [], require }, __dirname: require("node:path").dirname(require.resolve("whurl")) }, { ${options} });
      const script = ${JSON.stringify(setup)} + "{ const require = () => module.exports; (() => {" + source + "})();" + ${JSON.stringify(USES)} + "outcomes }";
      console.log(JSON.stringify(require("node:vm").runInContext(script, context)));`);
    assert.equal(outcomes.pop(), true);
    for (const outcome of outcomes) {
      assert.match(outcome, /^ERR_WEBASSEMBLY_UNAVAILABLE Error: whurl needs WebAssembly/);
      assert.match(outcome, message);
    }
  });
}

test("the legacy encodings load by themselves, and only for a query that needs them", () => {
  const steps = runScript(`
    const { parseURL } = require("whurl");
    const step = (input, encoding) => [parseURL(input, { encoding }).query, Object.keys(require.cache).length];
    console.log(JSON.stringify([
      step("http://h/?é"), step("http://h/?é", "UTF-8"), step("http://h/é?a", "latin1"), step("ws://h/?é", "latin1"),
      step("http://h/?é", "latin1"),
    ]));`);
  assert.deepEqual(steps, [["%C3%A9", 1], ["%C3%A9", 1], ["a", 1], ["%C3%A9", 1], ["%E9", 2]]);
});
