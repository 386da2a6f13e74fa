import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { WAYS, programFor } from "../support/programs.js";
import { files, needsWpt } from "../support/wpt-files.js";

const configFor = (modules) => `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (services = [(name = "main", worker = (
    compatibilityDate = "2025-01-01",
    modules = [(name = "main.js", esModule = embed "main.js"), ${modules.map((name) => `(name = "${name}", wasm = embed "${name}")`)}],
  ))]);`;

for (const entry of WAYS) {
  test(`the WPT data, with ${entry} in workerd`, needsWpt, async (t) => {
    await build({
      stdin: { contents: `${programFor(entry)} export default { test: () => console.log(run(${JSON.stringify(files)})) };`, resolveDir: "." },
      conditions: ["workerd", "worker", "browser"],
      loader: { ".wasm": "copy" },
      assetNames: "[name]",
      bundle: true,
      format: "esm",
      outfile: "worker/main.js",
    });
    fs.writeFileSync("worker/config.capnp", configFor([entry === "whurl/slim" ? "slim.wasm" : "parser.wasm", "tools.wasm", "site.wasm", "rules.wasm"]));
    const { status, stdout, stderr } = spawnSync("node_modules/.bin/workerd", ["test", "worker/config.capnp"], { encoding: "utf8" });
    const summary = /WPT: .*/.exec(stdout + stderr);
    assert.ok(status === 0 && summary, stdout + stderr);
    t.diagnostic(summary[0]);
  });
}
