// A bundle for a server must work where the package is not installed, even if the bundler takes the files for Node.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../support/paths.js";
import { Project, tarball, toolFolder } from "../support/project.js";

const PROGRAM = `
  import { URL, redactURL } from "whurl/streaming";
  import { Rewrite } from "whurl/rules";
  import { siteOf } from "whurl/site";
  console.log(new URL("ws://é").host, redactURL("ws://u:p@h"), siteOf("ws://a.b.co.uk"), new Rewrite("/a", "/b").location("/a"));`;

const esbuild = `"${path.join(root, "bindings/node_modules/.bin/esbuild")}" main.mjs --bundle --platform=node`;
const bun = `"${toolFolder("bun")}/bun"`;

for (const [name, build, run] of [
  ["esbuild", `${esbuild} --outfile=out.cjs`, "node out.cjs"],
  ["esbuild with conditions", `${esbuild} --conditions=production --format=esm --outfile=out.mjs`, "node out.mjs"],
  ["Bun, for Node", `${bun} build main.mjs --target=node --outfile=out.mjs`, "node out.mjs"],
  ["Bun, for itself", `${bun} build main.mjs --target=bun --outfile=out.mjs`, `${bun} out.mjs`],
]) {
  test(`a bundle by ${name} runs without node_modules`, async (t) => {
    const project = new Project(t, {});
    project.write("main.mjs", PROGRAM);
    await project.run(`npm install --offline ./${path.basename(tarball)}\n${build}`);
    fs.rmSync(path.join(project.folder, "node_modules"), { recursive: true });
    assert.equal(await project.run(run), "xn--9ca ws://***@h/ b.co.uk /b\n");
  });
}
