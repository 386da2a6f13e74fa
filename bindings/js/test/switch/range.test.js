// Shows that the README's range has each version of whatwg-url that whurl can stand in for, and no other.

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { follow, readmeSteps } from "../support/manual.js";
import { root } from "../support/paths.js";
import { Project } from "../support/project.js";

/** A release of jsdom for each major version of whatwg-url. None uses 13, and `test/ecosystem` has the one that uses 17. */
const JSDOM = { 10: "19.0.0", 11: "20.0.3", 12: "22.1.0", 14: "26.1.0", 15: "27.0.0", 16: "28.0.0" };
const [oldest, newest] = /whatwg-url@(\d+) - (\d+)/.exec(readmeSteps[0].commands).slice(1).map(Number);

const PROBE = `
  const { window } = new (require(process.argv[2]).JSDOM)('<a href="../é?a=1"></a><a href="mailto:b">', { url: "https://example.com/a/b" });
  const [link, opaque] = window.document.links;
  link.hash = "h";
  window.history.pushState(null, "", "c");
  console.log(link.pathname, link.href, window.location.pathname, new window.URL(link.href).searchParams.get("a"), opaque.pathname);`;
const EXPECTED = "/%C3%A9 https://example.com/%C3%A9?a=1#h /a/c 1 b\n";

test("the range ends at the version of whatwg-url that whurl is compared with", () => {
  assert.equal(newest, parseInt(createRequire(path.join(root, "bindings/package.json"))("whatwg-url/package.json").version));
});

test("the users of each version, under the README's override", async (t) => {
  const dependencies = { "mongodb-connection-string-url": "3.0.1" };
  for (const [major, version] of Object.entries(JSDOM)) dependencies[`jsdom-on-${major}`] = `npm:jsdom@${version}`;
  const project = new Project(t, { dependencies });
  project.write("probe.cjs", PROBE);
  await follow(project, readmeSteps[0]);
  const require = createRequire(path.join(project.folder, "probe.cjs"));
  const manifestUnder = (name) => createRequire(require.resolve(name)).resolve("whatwg-url/package.json");

  for (const [major, version] of Object.entries(JSDOM)) {
    await t.test(`jsdom ${version} works, ${major < oldest ? "on its own copy" : "on whurl"}`, async () => {
      assert.equal(require(manifestUnder(`jsdom-on-${major}`)).name, major < oldest ? "whatwg-url" : "whurl");
      assert.equal(await project.run(`node probe.cjs jsdom-on-${major}`), EXPECTED);
    });
  }

  await t.test("a user of version 13 works on whurl", () => {
    assert.equal(require(manifestUnder("mongodb-connection-string-url")).name, "whurl");
    const { ConnectionString } = require("mongodb-connection-string-url");
    assert.equal(Object.assign(new ConnectionString("mongodb://a,b/db"), { username: "é" }).href, "mongodb://%C3%A9@a,b/db");
  });

  await t.test("the jsdom just before the range would break on whurl", async () => {
    const [own, whurl] = [oldest - 1, oldest].map((major) => path.dirname(manifestUnder(`jsdom-on-${major}`)));
    fs.rmSync(own, { recursive: true });
    fs.cpSync(whurl, own, { recursive: true });
    await assert.rejects(project.run(`node probe.cjs jsdom-on-${oldest - 1}`), /path\.join is not a function/);
  });
});
