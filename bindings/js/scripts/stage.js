// Makes a project of the folder that a tarball is in, with that tarball installed and a copy of the tests.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const tarball = process.argv[2];
if (tarball === undefined) throw new Error("usage: node stage.js TARBALL");
const bindings = path.join(import.meta.dirname, "../..");
const app = path.dirname(tarball);

fs.cpSync(path.join(bindings, "js/test"), path.join(app, "test"), { recursive: true });
fs.writeFileSync(path.join(app, "package.json"), `{ "private": true, "type": "module" }\n`);
execFileSync("npm", ["install", "--offline", "--no-audit", "--silent", `./${path.basename(tarball)}`], { cwd: app });

// Node looks in parent folders, so the tests get their tools from this link, and `whurl` from the tarball.
fs.symlinkSync(path.join(bindings, "node_modules"), path.join(app, "../node_modules"), "junction");
