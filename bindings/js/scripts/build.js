// Makes `dist` from `src`, and from what `cargo xtask wasm` has put in `generated`.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MAX_GZIPPED_BYTES = 100_000;

const require = createRequire(import.meta.url);
process.chdir(`${import.meta.dirname}/..`);

/** @param {string} tool @param {string[]} args */
function run(tool, ...args) {
  execFileSync(process.execPath, [require.resolve(tool), ...args], { stdio: "inherit" });
}

/**
 * Builds `src/NAME.ts` for each kind of runtime, and gives the gzipped size of its module.
 * @param {string} name
 * @param {string} wasm The file name of its module.
 * @param {string} unusedExports A list of the operations that it leaves out.
 */
async function buildEntry(name, wasm, unusedExports) {
  // Alike functions compress better side by side, and tables compress better with their zeros left in.
  const forGzip = ["--reorder-functions-by-name", "--skip-pass=memory-packing", "--strip-debug"];
  const passes = [`--remove-exports=${unusedExports}`, "--flatten", "--rereloop", "-O3", "-O3", ...forGzip];
  run("binaryen/bin/wasm-opt", ...passes, "generated/whurl_bg.wasm", "--output", `dist/${wasm}`);

  /** @param {string} ending @param {import("esbuild").BuildOptions} options */
  const bundle = (ending, options) => build({
    absWorkingDir: process.cwd(),
    entryPoints: [`src/${name}.ts`],
    outfile: `dist/${name}.${ending}`,
    bundle: true,
    format: "esm",
    target: "es2022",
    define: { HAS_BUFFER: `${options.platform === "node"}` },
    ...options,
  });

  // With the module inside the script, no loader, bundler or permission is needed to find it.
  /** @type {import("esbuild").BuildOptions} */
  const inlined = { alias: { "whurl:wasm": `./dist/${wasm}` }, loader: { ".wasm": "binary" } };
  await bundle("js", inlined);
  await bundle("cjs", { ...inlined, format: "cjs", platform: "node" });

  // workerd compiles no WebAssembly at run time.
  const imported = { path: `./${wasm}`, external: true };
  await bundle("workerd.js", {
    plugins: [{ name: "import-wasm", setup: ({ onResolve }) => onResolve({ filter: /^whurl:wasm$/ }, () => imported) }],
  });

  // `import` wraps `require`, so that both give the same classes.
  const names = Object.keys(require(`../dist/${name}.cjs`)).join(", ");
  fs.writeFileSync(`dist/${name}.node.js`, `import entry from "./${name}.cjs";\n\nexport const { ${names} } = entry;\n`);

  const bytes = fs.readFileSync(`dist/${wasm}`);
  const gzipped = gzipSync(bytes, { level: 9 }).length;
  console.log(`${wasm}: ${bytes.length} bytes, ${gzipped} gzipped`);
  return gzipped;
}

fs.rmSync("dist", { recursive: true, force: true });
fs.mkdirSync("dist");

// CommonJS declarations serve both kinds of module, which then see the same classes too.
run("typescript/bin/tsc", "--project", ".");
fs.writeFileSync("dist/types/package.json", `{ "type": "commonjs" }\n`);

const size = await buildEntry("index", "whurl.wasm", "validate,isValidUrlString");
await buildEntry("validation", "validation.wasm", "canParse,set,parseWithOverride,origin,hostToUnicode,*Form,form*,percent*");

for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) fs.copyFileSync(`../../${licence}`, licence);
fs.copyFileSync("../../docs/javascript.md", "README.md");
fs.copyFileSync("dist/index.js", "../playground/site/whurl.js");
fs.copyFileSync("dist/validation.js", "../playground/site/whurl-validation.js");

if (size > MAX_GZIPPED_BYTES) throw new Error(`whurl.wasm is over its limit of ${MAX_GZIPPED_BYTES} bytes gzipped`);
