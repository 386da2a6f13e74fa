// Follows the manual with each package manager, in a tree that mixes old and new users of whatwg-url.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { describe, test } from "node:test";
import { follow, manualSteps, readmeSteps } from "../support/manual.js";
import { Project, tarball, toolFolder } from "../support/project.js";

/** The key is the heading in the manual. */
const MANAGERS = {
  "npm 10 to 12": { tools: ["npm-10", "npm-11", "npm-12"], program: "npm", frozen: "ci" },
  "pnpm 12": { tools: ["pnpm"], program: "pnpm", frozen: "install --frozen-lockfile" },
  "Bun 1.5": { tools: ["bun"], program: "bun", frozen: "install --frozen-lockfile" },
  "Yarn 4": { tools: ["yarn-4"], program: "yarn", frozen: "install --immutable" },
  "Yarn 1": { tools: ["yarn-1"], program: "yarn", frozen: "install --frozen-lockfile" },
};

// Managers hoist the copy of whichever package comes first, so this makes the copies to be replaced nested ones.
const dependencies = {
  "a-node-fetch": "npm:node-fetch@2.7.0",
  "data-urls": "8.0.0",
  "data-urls-2": "npm:data-urls@2.0.0",
  "mongodb-connection-string-url": "7.0.3",
};

const PROBE = `
  const { createRequire } = require("node:module");
  const parsers = ${JSON.stringify(Object.keys(dependencies))}.map((name) => createRequire(require.resolve(name))("whatwg-url/package.json").name);
  const results = [
    new (require("a-node-fetch").Request)("http://é/").url,
    ...["data-urls", "data-urls-2"].map((name) => Buffer.from(require(name)("data:,%41").body).toString()),
    new (require("mongodb-connection-string-url").default)("mongodb://a,b/db").pathname,
  ];
  console.log("probe", JSON.stringify({ parsers, results }));`;

async function assertSwitched(project, program) {
  // Yarn 4 has no `node_modules`, so only a script that it starts can find the packages.
  const [, json] = /^probe (.*)/m.exec(await project.run(`${program} run probe`));
  assert.deepEqual(JSON.parse(json), { parsers: ["whatwg-url", "whurl", "whatwg-url", "whurl"], results: ["http://xn--9ca/", "A", "A", "/db"] });
}

function projectFor(t, tool, more = {}) {
  const PATH = toolFolder(tool) + path.delimiter + process.env.PATH;
  const project = new Project(t, { dependencies: { ...dependencies, ...more }, scripts: { probe: "node probe.cjs" } }, { PATH });
  project.write("probe.cjs", PROBE);
  return project;
}

async function assertOneCopyAfter(project, commands) {
  for (const command of commands) {
    await project.run(command);
    assert.equal((await project.run("find node_modules -name parser.wasm")).trim().split("\n").length, 1, command);
  }
}

for (const tool of MANAGERS["npm 10 to 12"].tools) {
  test(`${tool}, in a project that depends on whatwg-url itself`, async (t) => {
    const project = projectFor(t, tool, { "whatwg-url": "^14.0.0" });
    await project.run("npm install");
    await follow(project, readmeSteps[0]);
    await assertSwitched(project, "npm");
    await assertOneCopyAfter(project, ["true"]);
  });

  test(`${tool}, with the tarball at an HTTP address`, async (t) => {
    const server = http.createServer((_, response) => response.end(fs.readFileSync(tarball)));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const project = projectFor(t, tool);
    // A port may have served another build before, which npm would then take from its cache.
    const address = `http://127.0.0.1:${server.address().port}/${crypto.randomUUID()}/whurl.tgz`;
    project.write(".npmrc", "allow-remote=all\nnoproxy=127.0.0.1\n");
    await project.run(`npm install\nnpm pkg set "overrides.whatwg-url@11 - 17=${address}"\nnpm install`);
    await assertSwitched(project, "npm");
    await project.run("npm dedupe\nnpm update whatwg-url");
    await assertSwitched(project, "npm");
  });
}

test("the README has the manual's steps for npm, and the manual has steps for each manager", () => {
  assert.deepEqual(readmeSteps, manualSteps["npm 10 to 12"]);
  const counts = Object.entries(manualSteps).map(([heading, steps]) => [heading, steps.length]);
  assert.deepEqual(counts, Object.keys(MANAGERS).map((heading) => [heading, 1]));
});

describe("the steps survive a second run and a frozen install", { concurrency: 3 }, () => {
  for (const [heading, { tools, program, frozen }] of Object.entries(MANAGERS)) {
    const [steps] = manualSteps[heading];
    for (const tool of tools) {
      for (const state of ["a fresh", "an installed"]) {
        test(`${tool}, in ${state} project`, async (t) => {
          const project = projectFor(t, tool);
          if (state === "an installed") await project.run(`${program} install`);
          await follow(project, steps);
          await assertSwitched(project, program);
          if (program === "npm") await assertOneCopyAfter(project, ["true", "npm dedupe", "npm update whatwg-url"]);
          await follow(project, steps);
          project.moveWithoutInstalledFiles();
          await project.run(`${program} ${frozen}`);
          await assertSwitched(project, program);
        });
      }
    }
  }
});
