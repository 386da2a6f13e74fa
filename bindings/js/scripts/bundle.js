// Builds the scripts in `dist`, in three forms:
//
// - `modules/*.js`, a file for each source file, from which a bundler takes only what a program uses;
// - `*.cjs` for Node, with a `*.node.js` that gives `import` the same objects;
// - `*.js` for a page with no bundler.
//
// All three take their WebAssembly from `modules`. In the last two, the main entry keeps what `src/internal.ts` exports
// in a hidden property of its default export, and the other entries take that from there.
//
// `whurl/slim` and `whurl/streaming` are the same source with other WebAssembly modules. Each has a folder in `modules`,
// with its own copy of the files that use those.

import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { MODULES, loaderOf } from "./wasm.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

export const ENTRIES = ["index", "validation", "pattern", "site", "rules", "guard", "encodings", "webidl2js-wrapper"];

const INTERNAL = `Symbol.for("whurl.internal")`;

/**
 * `src` imports only enums and types from `generated`. This makes esbuild read the enums from
 * the TypeScript declarations, so that it inlines each member and no lookup is left at run time.
 * @type {Plugin}
 */
const inlineEnums = {
  name: "inline-enums",
  setup({ onResolve }) {
    onResolve({ filter: /\/generated\/\w+\.js$/ }, (found) => ({ path: path.resolve(found.resolveDir, found.path.replace(/js$/, "d.ts")) }));
  },
};

/**
 * Leaves the imports in `src` that match `filter` for run time, as they are or as `target` changes them.
 * @param {RegExp} filter @param {(imported: string, importer: string) => string} [target] @returns {Plugin}
 */
const keepImports = (filter, target = (imported) => imported) => ({
  name: "keep-imports",
  setup({ onResolve }) {
    const isOurs = (/** @type {string} */ importer) => importer.startsWith(path.resolve("src"));
    onResolve({ filter }, (found) => (isOurs(found.importer) ? { path: target(found.path, found.importer), external: true } : undefined));
  },
});

/** Gives a CommonJS file loaders that read the `.wasm` files. @type {Plugin} */
const readWasmFiles = {
  name: "read-wasm-files",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^#wasm\// }, (found) => ({ path: path.basename(found.path), namespace: "wasm" }));
    onLoad({ filter: /./, namespace: "wasm" }, (found) => ({ contents: loaderOf(found.path, "file") }));
  },
};

/**
 * Replaces each import of one of the main entry's `sources` with a look into its built file, `main`.
 * @param {string} main @param {string[]} sources @param {string} names @returns {Plugin}
 */
const internalsOf = (main, sources, names) => ({
  name: "internals-of",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^\./ }, ({ path: imported, namespace, resolveDir }) => {
      if (namespace === "main") return { path: main, external: true };
      const isInMain = sources.includes(path.resolve(resolveDir, imported).replace(/js$/, "ts"));
      return isInMain ? { path: "internal", namespace: "main" } : undefined;
    });
    const contents = `import main from "${main}"; export const ${names} = main[${INTERNAL}];`;
    onLoad({ filter: /./, namespace: "main" }, () => ({ contents }));
  },
});

/** The folders of the npm packages that the build has taken code from. @type {Set<string>} */
export const bundledPackages = new Set();

/** @param {BuildOptions} options */
async function compile(options) {
  const result = await build({
    absWorkingDir: process.cwd(),
    bundle: true,
    format: "esm",
    // This picks the variants of the bundled packages that work in any runtime.
    platform: "neutral",
    mainFields: ["main"],
    external: ["node:*", "undici/*", "*.text.js"],
    target: "es2022",
    // Dropping the dead branch of `IS_COMMONJS` keeps a `require` out of the ES modules.
    minifySyntax: true,
    ...options,
    metafile: true,
    define: { IS_COMMONJS: `${options.format === "cjs"}`, ...options.define },
    plugins: [inlineEnums, ...(options.plugins ?? [])],
  });
  for (const file of Object.keys(result.metafile.inputs)) {
    const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
    if (folder !== undefined) bundledPackages.add(folder);
  }
  return result;
}

/** Gives the names that a file of `src` exports, in braces, and the paths of all the files that it needs. @param {string} name */
async function examine(name) {
  const { metafile } = await compile({ entryPoints: [`src/${name}.ts`], write: false, plugins: [keepImports(/^#/)] });
  const names = Object.values(metafile.outputs).flatMap((output) => output.exports);
  return { names: `{ ${names.join(", ")} }`, sources: Object.keys(metafile.inputs).map((file) => path.resolve(file)) };
}

/** Writes an entry as single files, for Node and for a page. @param {string} entry */
async function buildSingleFiles(entry) {
  const [{ names }, internal] = [await examine(entry), await examine("internal")];
  let start = `import "./${entry}.js"; import ${names} from "./${entry}.js"; const all = ${names};`;
  if (entry === "index") {
    start += `import * as internal from "./internal.js"; Object.defineProperty(all, ${INTERNAL}, { value: internal });`;
  }
  const forms = /** @type {const} */ ([
    // esbuild's own exports would have an `__esModule` mark, and code compiled to CommonJS would then look for a `default`.
    { format: "cjs", ending: "cjs", end: "module.exports = all;", tables: "./legacy-encoder.cjs" },
    { format: "esm", ending: "js", end: `export ${names}; export default all;`, tables: "./modules/legacy-encoder.js" },
  ]);
  for (const { format, ending, end, tables } of forms) {
    await compile({
      stdin: { contents: start + end, resolveDir: "src", sourcefile: "entry.js" },
      outfile: `dist/${entry}.${ending}`,
      format,
      alias: { "#unicode": "./src/unicode/data.ts" },
      // `package.json` names the side effects of `dist`, and not those of `src`.
      ignoreAnnotations: entry === "encodings",
      logOverride: { "commonjs-variable-in-esm": "silent", "ignored-bare-import": "silent" },
      plugins: [
        keepImports(/legacy-encoder/, () => tables),
        format === "cjs" ? readWasmFiles : keepImports(/^#wasm/, (imported) => `./modules/${imported.slice(1)}.text.js`),
        ...(entry === "index" ? [] : [internalsOf(`./index.${ending}`, internal.sources, internal.names)]),
      ],
    });
  }
  // The declarations promise a default export that holds all the others, as an import of CommonJS gives.
  fs.writeFileSync(`dist/${entry}.node.js`, `import all from "./${entry}.cjs";\n\nexport const ${names} = all;\nexport default all;\n`);
}

/**
 * Writes a file in `modules/FOLDER` for each of the `sources`. They import any other source from `modules`.
 * @param {string} folder @param {string[]} sources @param {string} unicode @param {(name: string) => string} wasm The import for a module.
 */
async function buildModules(folder, sources, unicode, wasm) {
  /** @param {string} imported @param {string} importer */
  function target(imported, importer) {
    const from = path.posix.dirname(path.relative("src", importer).replaceAll(path.sep, "/"));
    const file = imported === "#unicode" ? `unicode/${unicode}.js` : imported.startsWith("#") ? wasm(path.basename(imported)) : path.posix.join(from, imported);
    if (file.startsWith("#")) return file;
    return `./${path.posix.relative(path.posix.join(folder, from), sources.includes(file.replace(/js$/, "ts")) ? path.posix.join(folder, file) : file)}`.replace("./../", "../");
  }
  const entryPoints = sources.map((file) => `src/${file}`);
  await compile({ entryPoints, outbase: "src", outdir: `dist/modules/${folder}`, plugins: [keepImports(/^#|^\..*\.js$/, target)] });
  for (const entry of ENTRIES.filter((entry) => sources.includes(`${entry}.ts`))) {
    fs.appendFileSync(`dist/modules/${folder}/${entry}.js`, `export default ${(await examine(entry)).names};\n`);
  }
}

/** Of the entries that `whurl/slim` and `whurl/streaming` have too, the sources that import a WebAssembly module, directly or through others. */
async function sourcesThatUseWasm() {
  const entryPoints = ["index", "validation", "pattern", "site", "rules", "unicode/data"].map((entry) => `src/${entry}.ts`);
  const { inputs } = (await compile({ entryPoints, outdir: "unused", write: false, plugins: [keepImports(/^#/)] })).metafile;
  const found = new Set(Object.keys(inputs).filter((file) => inputs[file]?.imports.some((it) => it.path.startsWith("#"))));
  for (const used of found) {
    for (const [file, { imports }] of Object.entries(inputs)) if (imports.some((it) => it.path === used)) found.add(file);
  }
  return [...found].map((file) => file.replace("src/", ""));
}

export async function buildScripts() {
  const all = fs.readdirSync("src", { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll(path.sep, "/"));
  await buildModules(".", all.filter((file) => /(?<!\.d|internal|legacy-encoder)\.ts$/.test(file)), "data", (name) => `#wasm/${name}`);
  const variable = await sourcesThatUseWasm();
  await buildModules("slim", variable.filter((file) => file !== "unicode/data.ts"), "runtime", (name) => `#wasm/${name.replace("parser", "slim")}`);
  await buildModules("streaming", variable, "data", (name) => `wasm/${name}.stream.js`);

  for (const name of MODULES) {
    // `package.json` leads each `#wasm/NAME` to one of the first two forms.
    for (const form of /** @type {const} */ (["text", "workerd", "stream"])) {
      if (name === "slim" && form === "stream") continue;
      const entry = { parser: form === "stream" ? "whurl/streaming" : "whurl", slim: "whurl/slim" }[name];
      const announcement = entry ? `import { announceParser } from "./one-parser.js";\nannounceParser("${entry}");\n` : "";
      fs.writeFileSync(`dist/modules/wasm/${name}.${form}.js`, announcement + loaderOf(name, form));
    }
  }

  // The encodings' package picks shortcuts by the globals that it finds, and takes `Buffer` to mean that there is a
  // `TextDecoder`, which is false in Jest's jsdom environment. Shown no globals, it uses plain JavaScript.
  const tables = { entryPoints: ["src/legacy-encoder.ts"], define: { globalThis: "{}" }, minify: true };
  await compile({ ...tables, outfile: "dist/modules/legacy-encoder.js" });
  await compile({ ...tables, outfile: "dist/legacy-encoder.cjs", format: "cjs" });

  for (const entry of ENTRIES) await buildSingleFiles(entry);
}
