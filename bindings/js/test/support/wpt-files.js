// Reads WPT's data from `$WPT_DIR`, or else from where the Rust runner finds it.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { root } from "./paths.js";
import { FILES } from "./wpt.js";

const PRINT_FOLDER = ["run", "--quiet", "--package", "wpt-tests", "--", "--print-dir"];

/** The empty string means that the data is not on this machine and could not be downloaded. */
const folder = process.env.WPT_DIR ?? execFileSync("cargo", PRINT_FOLDER, { cwd: root, encoding: "utf8" }).trim();

const read = (name) => fs.readFileSync(path.join(folder, name.startsWith("urlpattern") ? "urlpattern" : "url", "resources", name), "utf8");

/** The text of each file by its name, or `null` if there is no data. */
export const files = folder === "" ? null : Object.fromEntries(FILES.map((name) => [name, read(name)]));

/** The options for a test that needs `files`. */
export const needsWpt = { skip: files === null && "no WPT data; set WPT_DIR to a checkout of web-platform-tests/wpt" };
