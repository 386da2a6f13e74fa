// Makes `dist` from `src`, and from what `cargo xtask wasm` has put in `generated`.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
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
 * `src` imports only enums and types from wasm-bindgen's output. This makes esbuild read the enums from
 * the TypeScript declarations, so that it inlines each member as a number and no lookup is left at run time.
 * @type {import("esbuild").Plugin}
 */
const inlineEnums = {
  name: "inline-enums",
  setup({ onResolve }) {
    onResolve({ filter: /\/generated\/whurl\.js$/ }, () => ({ path: path.resolve("generated/whurl.d.ts") }));
  },
};

/**
 * Builds `src/NAME.ts` for each kind of runtime, and gives the gzipped size of its WebAssembly module.
 * @param {string} name
 * @param {string} wasm The file name for the entry's WebAssembly module.
 * @param {string} unusedExports The operations that this entry never calls, separated by commas.
 */
async function buildEntry(name, wasm, unusedExports) {
  // Sorting by name puts similar functions side by side, and tables keep their zeros. Both compress better.
  const forGzip = ["--reorder-functions-by-name", "--skip-pass=memory-packing", "--strip-debug"];
  const passes = [`--remove-exports=${unusedExports}`, "--flatten", "--rereloop", "-O3", "-O3", ...forGzip];
  run("binaryen/bin/wasm-opt", ...passes, "generated/whurl_bg.wasm", "--output", `dist/${wasm}`);

  /** @param {string} ending @param {string} contents @param {import("esbuild").BuildOptions} options */
  const bundle = (ending, contents, options) => build({
    absWorkingDir: process.cwd(),
    stdin: { contents, resolveDir: "src" },
    outfile: `dist/${name}.${ending}`,
    bundle: true,
    format: "esm",
    target: "es2022",
    define: { IS_FOR_NODE: `${options.platform === "node"}` },
    ...options,
    plugins: [inlineEnums, ...(options.plugins ?? [])],
  });
  const entry = `"./${name}.ts"`;

  // With the module inside the script, no loader, bundler or permission is needed to find it.
  /** @type {import("esbuild").BuildOptions} */
  const inlined = { alias: { "whurl:wasm": `./dist/${wasm}` }, loader: { ".wasm": "base64" } };
  // Copying the exports drops esbuild's `__esModule` mark. Code that is compiled to CommonJS then takes
  // the whole object as the default export.
  const footer = { js: "module.exports = { ...module.exports };" };
  await bundle("cjs", `export * from ${entry};`, { ...inlined, format: "cjs", platform: "node", footer });

  // The type declarations are CommonJS, so TypeScript expects a default export that holds all the others.
  const names = `{ ${Object.keys(require(`../dist/${name}.cjs`)).join(", ")} }`;
  const withDefault = `import ${names} from ${entry}; export ${names}; export default ${names};`;
  await bundle("js", withDefault, inlined);

  // workerd forbids compiling WebAssembly at run time, so its entry imports the `.wasm` file.
  const imported = { path: `./${wasm}`, external: true };
  await bundle("workerd.js", withDefault, {
    plugins: [{ name: "import-wasm", setup: ({ onResolve }) => onResolve({ filter: /^whurl:wasm$/ }, () => imported) }],
  });

  // In Node, the ES module re-exports the CommonJS one, so that `import` and `require` give the same classes.
  const wrapper = `import entry from "./${name}.cjs";\n\nexport const ${names} = entry;\nexport default entry;\n`;
  fs.writeFileSync(`dist/${name}.node.js`, wrapper);

  const bytes = fs.readFileSync(`dist/${wasm}`);
  const gzipped = gzipSync(bytes, { level: 9 }).length;
  console.log(`${wasm}: ${bytes.length} bytes, ${gzipped} gzipped`);
  return gzipped;
}

/** Removes the declaration files that no entry imports, directly or indirectly. */
function removeInternalDeclarations() {
  const reached = new Set(["index.d.ts", "validation.d.ts"]);
  for (const file of reached) {
    const imports = fs.readFileSync(`dist/types/${file}`, "utf8").matchAll(/ from "\.\/(.*)\.js"/g);
    for (const [, name] of imports) reached.add(`${name}.d.ts`);
  }
  for (const file of fs.readdirSync("dist/types")) {
    if (!reached.has(file)) fs.rmSync(`dist/types/${file}`);
  }
}

fs.rmSync("dist", { recursive: true, force: true });
fs.mkdirSync("dist");

// One set of CommonJS declarations serves `import` and `require`, so TypeScript sees the same classes in both.
run("typescript/bin/tsc", "--project", ".");
removeInternalDeclarations();
fs.writeFileSync("dist/types/package.json", `{ "type": "commonjs" }\n`);

const size = await buildEntry("index", "whurl.wasm", "validate,isValidUrlString");
await buildEntry("validation", "validation.wasm", "canParse,set,parseWithOverride,origin,hostToUnicode,*Form,form*,percent*");

for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) fs.copyFileSync(`../../${licence}`, licence);
fs.copyFileSync("../../docs/javascript.md", "README.md");
fs.copyFileSync("dist/index.js", "../playground/site/whurl.js");
fs.copyFileSync("dist/validation.js", "../playground/site/whurl-validation.js");

if (size > MAX_GZIPPED_BYTES) throw new Error(`whurl.wasm is over its limit of ${MAX_GZIPPED_BYTES} bytes gzipped`);
