// Packs the package, and installs the tarball into FOLDER/app beside a copy of the tests.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const folder = process.argv[2];
if (folder === undefined) throw new Error("usage: node stage.js FOLDER");
const bindings = path.join(import.meta.dirname, "../..");
const app = path.join(folder, "app");

/** @param {string} cwd @param {string[]} args */
function npm(cwd, ...args) {
  return execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" }).trim();
}

fs.cpSync(path.join(bindings, "js/test"), path.join(app, "test"), { recursive: true });
fs.writeFileSync(path.join(app, "package.json"), `{ "private": true, "type": "module" }\n`);
const tarball = npm(app, "pack", path.join(bindings, "js"));
npm(app, "install", "--offline", "--no-audit", `./${tarball}`);

// Node looks in parent folders, so the tests get their tools from this link, and `whurl` from the tarball.
fs.symlinkSync(path.join(bindings, "node_modules"), path.join(folder, "node_modules"), "junction");
