import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../support/paths.js";

test("npm builds and installs the last commit from a git URL", (t) => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "whurl-git-"));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  fs.writeFileSync(path.join(cwd, "package.json"), "{}");
  // Sharing the checkout's tools saves a second download of any toolchain.
  const env = { WHURL_TOOLS: path.join(root, "target/tools"), ...process.env };
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8" }).trim();
  const commit = run("git", "-C", root, "rev-parse", "HEAD");
  run(process.env.WHURL_NPM, "install", "--no-audit", "--allow-git=root", `git+${pathToFileURL(root)}#${commit}`);
  const script = `require("whurl").parseURL("http://é/?é", { encoding: "latin1" }).query + require("whurl/validation").validate("a:").href`;
  assert.equal(run(process.execPath, "--print", script), "%E9a:");
  const files = (folder) => fs.readdirSync(path.join(folder, "node_modules/whurl/dist"), { recursive: true }).sort();
  assert.deepEqual(files(cwd), files("."));
});
