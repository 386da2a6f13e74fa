// Holds the package to what it may add to a page: bundled by esbuild, minified, and compressed with Brotli.

import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { build } from "esbuild";

/** The names that a program imports, the entry, and the most bytes that the bundle may have. @type {[string, string, number][]} */
const BUDGETS = [
  ["hasAnOpaquePath", "whurl", 500],
  ["URLSearchParams", "whurl", 8_000],
  ["URL", "whurl/slim", 45_000],
  ["URL", "whurl", 105_000],
  ["URL, editQuery", "whurl/slim", 145_000],
  ["Link", "whurl/slim", 97_000],
  ["URLPattern", "whurl/slim/pattern", 50_000],
  ["validate", "whurl/slim/validation", 112_000],
  ["siteOf", "whurl/slim/site", 110_000],
  ["Rewrite", "whurl/slim/rules", 300_000],
];

export async function checkSizes() {
  const sizes = await Promise.all(BUDGETS.map(async ([names, entry]) => {
    const stdin = { contents: `export { ${names} } from "${entry}";`, resolveDir: process.cwd() };
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
    return (await promisify(brotliCompress)(outputFiles[0]?.contents ?? "")).length;
  }));
  for (const [index, [names, entry, budget]] of BUDGETS.entries()) {
    console.log(`${names} from ${entry}: ${sizes[index]} bytes in a bundle`);
    if ((sizes[index] ?? Infinity) > budget) throw new Error(`that is over its budget of ${budget} bytes`);
  }
}
