import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { files, needsWpt } from "../support/wpt-files.js";

const WORKER = `
  import * as whurl from "whurl";
  import "whurl/encodings";
  import * as pattern from "whurl/pattern";
  import * as validation from "whurl/validation";
  import { runWpt } from "./test/support/wpt.js";
  export default { test: () => console.log(runWpt({ ...whurl, ...pattern, ...validation }, ${JSON.stringify(files)})) };`;

const CONFIG = `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (services = [(name = "main", worker = (
    compatibilityDate = "2025-01-01",
    modules = [
      (name = "main.js", esModule = embed "main.js"),
      (name = "whurl.wasm", wasm = embed "whurl.wasm"),
    ],
  ))]);`;

test("the WPT data, in workerd", needsWpt, async (t) => {
  await build({
    stdin: { contents: WORKER, resolveDir: "." },
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
    bundle: true,
    format: "esm",
    outfile: "worker/main.js",
  });
  fs.writeFileSync("worker/config.capnp", CONFIG);
  const { status, stdout, stderr } = spawnSync("node_modules/.bin/workerd", ["test", "worker/config.capnp"], { encoding: "utf8" });
  const summary = /WPT: .*differences/.exec(stdout + stderr);
  assert.ok(status === 0 && summary, stdout + stderr);
  t.diagnostic(summary[0]);
});
