// Makes `dist` from `src`, and from what `cargo xtask wasm` has put in `generated`.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { ENTRIES, buildScripts, bundledPackages } from "./bundle.js";
import { checkSizes } from "./sizes.js";
import { MODULES, optimize } from "./wasm.js";

process.chdir(`${import.meta.dirname}/..`);

/** The declarations for `import` only repeat those for `require`, so TypeScript sees the same classes in both. */
function buildDeclarations() {
  execFileSync(process.execPath, ["../node_modules/typescript/bin/tsc", "--project", "."], { stdio: "inherit" });
  fs.mkdirSync("dist/types");
  fs.writeFileSync("dist/types/package.json", `{ "type": "commonjs" }\n`);
  // Only the files that an entry imports, directly or indirectly, are kept.
  const reached = new Set(ENTRIES);
  for (const name of reached) {
    // With the mark of private fields, a runtime's own `URL` would not fit where the type is ours.
    const text = fs.readFileSync(`generated/types/${name}.d.ts`, "utf8").replace(/^ *#private;\n/gm, "");
    for (const [, imported = ""] of text.matchAll(/ from "(\..*)\.js"/g)) reached.add(path.posix.join(name, "..", imported));
    fs.mkdirSync(path.dirname(`dist/types/${name}`), { recursive: true });
    fs.writeFileSync(`dist/types/${name}.d.ts`, text);
  }
  for (const entry of ENTRIES) {
    fs.writeFileSync(`dist/types/${entry}.d.mts`, `import all from "./${entry}.js";\n\nexport * from "./${entry}.js";\nexport default all;\n`);
  }
}

/** The notice for an npm package, in the form that those for crates have. @param {string} folder */
function noticeOf(folder) {
  const { name, version } = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8"));
  const licence = fs.readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (licence === undefined) throw new Error(`${name} is bundled, but has no licence file`);
  return `\n${"-".repeat(80)}\n${name} ${version}\n\n${fs.readFileSync(`${folder}/${licence}`, "utf8")}`;
}

/** The playground has its files in one folder, so each gets the name `whurl-NAME.js`, and the main one `whurl.js`. */
function copyToPlayground() {
  const loaders = ["parser.text", "tools.text", "rules.text", "text", "one-parser"].map((name) => `modules/wasm/${name}`);
  const renamed = (/** @type {string} */ file) => `whurl-${path.basename(file)}`.replace("-index", "");
  for (const file of ["index", "validation", "pattern", "rules", ...loaders]) {
    const script = fs.readFileSync(`dist/${file}.js`, "utf8").replace(/^(import .* from )"(.*)";$/gm, (_, start, from) => `${start}"./${renamed(from)}";`);
    fs.writeFileSync(`../../playground/site/${renamed(file)}.js`, script);
  }
}

fs.rmSync("dist", { recursive: true, force: true });
fs.mkdirSync("dist/modules", { recursive: true });

const optimizing = Promise.all(MODULES.map(optimize));
buildDeclarations();
await optimizing;
for (const name of MODULES) fs.copyFileSync(`generated/${name}.wasm`, `dist/modules/${name}.wasm`);
await buildScripts();
copyToPlayground();

for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) fs.copyFileSync(`../../${licence}`, licence);
// The package has none of the manual's other pages, so a link to one becomes its name in the repository.
const manual = fs.readFileSync("../../docs/javascript.md", "utf8");
fs.writeFileSync("README.md", manual.replace(/\[([^\]]+)\]\((\w+\.md)[^)]*\)/g, "$1 (see `docs/$2` in whurl's repository)"));
const crates = fs.readFileSync("../../xtask/notices/wasm.txt", "utf8");
fs.writeFileSync("dist/NOTICES.txt", crates + [...bundledPackages].sort().map(noticeOf).join(""));
await checkSizes();
