// Holds the package to its budgets: what it adds to a page and to a disk, and the memory of a policy.

import { execFileSync, execSync } from "node:child_process";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { build } from "esbuild";

const page = (/** @type {string} */ entry) => ({ [entry]: "URL, editQuery, Link", [`${entry}/pattern`]: "URLPattern", [`${entry}/validation`]: "validate" });

/** The names that a program imports from each entry, and the most bytes that its bundle may have. @type {[Record<string, string>, number][]} */
const BUNDLES = [
  [{ whurl: "hasAnOpaquePath" }, 500],
  [{ whurl: "URLSearchParams" }, 8_000],
  [{ "whurl/slim": "URL" }, 42_000],
  [{ whurl: "URL" }, 105_000],
  [{ "whurl/slim/pattern": "URLPattern" }, 50_000],
  [{ "whurl/slim": "editQuery" }, 130_000],
  [{ "whurl/slim/site": "siteOf" }, 105_000],
  [{ "whurl/slim/rules": "Rewrite" }, 285_000],
  [page("whurl/slim"), 140_000],
  [page("whurl"), 200_000],
];

/** Bundles with esbuild, minifies, and compresses with Brotli. @param {Record<string, string>} imports */
async function sizeInBundle(imports) {
  const contents = Object.entries(imports).map(([entry, names]) => `export { ${names} } from "${entry}";`).join("");
  const { outputFiles } = await build({ stdin: { contents, resolveDir: process.cwd() }, bundle: true, minify: true, format: "esm", write: false });
  return (await promisify(brotliCompress)(outputFiles[0]?.contents ?? "")).length;
}

/** Prints the bytes of heap and of WebAssembly memory for each of 2,000 live policies that have been used. */
const POLICY_MEMORY = `
  const { Policy } = require("whurl/rules"), used = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
  const make = (_, index) => { const policy = new Policy({ allow: ["https://a" + index + ".example/hooks/*"] }); return [policy, policy.parse("https://a" + index + ".example/hooks/a")]; };
  const before = (make(0, 0), used()), live = Array.from({ length: 2000 }, make);
  for (const [policy, url] of live) policy.parse(url);
  console.log(Math.round((used() - before) / live.length));`;

export async function checkSizes() {
  // npm 12 prints an object of packages, and older versions a list.
  const [packed] = Object.values(JSON.parse(execSync("npm pack --dry-run --json --ignore-scripts", { encoding: "utf8" })));
  const rows = /** @type {[string, number, number][]} */ ([
    ...await Promise.all(BUNDLES.map(async ([imports, budget]) => [`${Object.values(imports).join(", ")} from ${Object.keys(imports)[0]}`, await sizeInBundle(imports), budget])),
    ["Installed", packed.unpackedSize, 5_000_000],
    ["The tarball", packed.size, 1_800_000],
    ["A live policy", Number(execFileSync(process.execPath, ["--expose-gc", "--input-type=commonjs", "--eval", POLICY_MEMORY])), 20_000],
  ]);
  for (const [name, size, budget] of rows) console.log(`${name}: ${size} bytes${size <= budget ? "" : `, which is over its budget of ${budget}`}`);
  if (!rows.every(([, size, budget]) => size <= budget)) throw new Error("the package is over a budget");
}
