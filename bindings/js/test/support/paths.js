import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

/** The checkout, which these tests are copied out of to run against the tarball. */
export const root = process.env.WHURL_ROOT ?? fileURLToPath(new URL("../../../..", import.meta.url));

let wptFolder = process.env.WPT_DIR;

/** Reads a file of WPT's `url/resources`. */
export function readWpt(name) {
  const command = ["run", "--quiet", "--package", "wpt-tests", "--", "--print-dir"];
  wptFolder ??= execFileSync("cargo", command, { cwd: root, encoding: "utf8" }).trim();
  return fs.readFileSync(path.join(wptFolder, "url/resources", name), "utf8");
}
