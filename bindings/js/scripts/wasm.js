// Optimizes the WebAssembly modules that `cargo xtask wasm` has put in `generated`, and writes the scripts that load them.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { promisify } from "node:util";

/** `bindings/wasm/Cargo.toml` says what is in each. */
export const MODULES = ["parser", "slim", "tools", "site", "rules"];

// Sorting by name puts similar functions side by side, and tables keep their zeros. Both compress better.
const PASSES = "--flatten --rereloop -O3 -O3 --reorder-functions-by-name --skip-pass=memory-packing --strip-debug";
/** Only the two parsers have hot paths. These options leave code more repetitive, so that it compresses better. */
const PASSES_FOR_SIZE = `${PASSES.replaceAll("-O3", "-Oz")} --one-caller-inline-max-function-size=30 --skip-pass=merge-similar-functions --skip-pass=code-folding --skip-pass=local-cse`;

/** Writes `generated/NAME.wasm`. That is slow, so it is not done twice for the same input. @param {string} name */
export async function optimize(name) {
  const [input, stamp] = [`generated/${name}_bg.wasm`, `generated/${name}.sha256`];
  const passes = name === "parser" || name === "slim" ? PASSES : PASSES_FOR_SIZE;
  const hash = createHash("sha256").update(fs.readFileSync(input)).update(fs.readFileSync("../package-lock.json")).update(passes).digest("hex");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === hash) return;
  fs.rmSync(stamp, { force: true });
  await promisify(execFile)(process.execPath, ["../node_modules/binaryen/bin/wasm-opt", ...passes.split(" "), input, "--output", `generated/${name}.wasm`]);
  fs.writeFileSync(stamp, hash);
}

/** The arguments for `decodeText` in `src/wasm/text.ts`. @param {Buffer} bytes */
function asText(bytes) {
  // These are the characters that no string literal and no script element needs to escape, less the two prefixes.
  const alphabet = Array.from({ length: 0x7f - 0x20 }, (_, index) => String.fromCharCode(0x20 + index)).filter((it) => !"\"'`\\$<%=".includes(it));
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  const common = [...counts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0)).slice(0, alphabet.length);
  // A common byte that is a space or a lower-case letter stands for itself, so that Brotli finds the words of messages in its dictionary.
  const isItself = (/** @type {string} */ character) => /[ a-z]/.test(character) && common.includes(character.charCodeAt(0));
  const [short, long] = [alphabet.filter((it) => !isItself(it)), ["%", "="].flatMap((prefix) => alphabet.map((it) => prefix + it))];
  const texts = Array.from(counts.keys(), (byte) => (isItself(String.fromCharCode(byte)) ? String.fromCharCode(byte) : (common.includes(byte) ? short : long).shift()));
  return `"${Array.from(bytes, (byte) => texts[byte]).join("")}", "${texts.join("")}"`;
}

/** @typedef {"text" | "file" | "stream" | "workerd"} Form */

/** A script for the folder `wasm`, whose default export is a `Module` of `src/instance.ts`. @param {string} name @param {Form} form */
export function loaderOf(name, form) {
  const [start, source] = {
    text: () => [`import { decodeText } from "./text.js";`, `decodeText(${asText(fs.readFileSync(`generated/${name}.wasm`))})`],
    // This form is for the CommonJS files. Only a runtime's own `module` has `paths`: a bundler that takes these files, as Bun's does,
    // gets the text. Reading at once, and not through `require("fs")`, keeps clear of the mocks that a test makes.
    file: () => [`const bytes = module.paths && (globalThis.process?.getBuiltinModule?.("fs") ?? module.require("fs")).readFileSync(__dirname + "/modules/${name}.wasm");`,
      `bytes ?? require("./modules/wasm/${name}.text.js").default.read()`],
    stream: () => [`import { compileFile } from "./stream.js";\nconst source = await compileFile(new URL("../${name}.wasm", import.meta.url));`, "source"],
    // workerd forbids compiling at run time, and compiles an imported file before the program starts.
    workerd: () => [`import source from "../${name}.wasm";`, "source"],
  }[form]();
  return `${start}\nexport default { read: () => ${source}, compiled: null, idle: null };\n`;
}
