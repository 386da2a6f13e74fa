// Optimizes the WebAssembly modules that `cargo xtask wasm` has put in `generated`, and writes the scripts that load them.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";

/** `xtask/src/js.rs` says what is in each. */
export const MODULES = ["whurl", "parser", "slim", "validation", "jobs", "link", "site", "rules"];

// Sorting by name puts similar functions side by side, and tables keep their zeros. Both compress better.
const PASSES = ["--flatten", "--rereloop", "-O3", "-O3", "--reorder-functions-by-name", "--skip-pass=memory-packing", "--strip-debug"];

/** Writes `generated/NAME.wasm`. That is slow, so it is not done twice for the same input. @param {string} name */
export async function optimize(name) {
  const [input, stamp] = [`generated/${name}_bg.wasm`, `generated/${name}.sha256`];
  const hash = createHash("sha256").update(fs.readFileSync(input)).update(fs.readFileSync("../package-lock.json")).update(`${PASSES}`).digest("hex");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === hash) return;
  fs.rmSync(stamp, { force: true });
  const optimizer = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
  await promisify(execFile)(process.execPath, [optimizer, ...PASSES, input, "--output", `generated/${name}.wasm`]);
  fs.writeFileSync(stamp, hash);
}

/** The arguments for `decodeText` in `src/wasm/text.ts`. @param {Buffer} bytes */
function asText(bytes) {
  // These are the characters before `}` that no string literal and no script element needs to escape.
  const alphabet = Array.from({ length: 0x7d - 0x20 }, (_, index) => String.fromCharCode(0x20 + index)).filter((it) => !"\"'`\\$<".includes(it));
  const spellings = ["", "}", "~"].flatMap((prefix, page) => alphabet.map((it) => ({ text: prefix + it, index: (page << 7) | it.charCodeAt(0) })));
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  const byCount = [...counts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  // Bytes that are neighbours get spellings that are neighbours, which compresses better.
  const order = [byCount.slice(0, alphabet.length), byCount.slice(alphabet.length)].flatMap((part) => part.sort((a, b) => a - b));
  const [texts, table] = [new Array(256), new Array(3 << 7).fill(0)];
  for (const [rank, { text, index }] of spellings.slice(0, 256).entries()) [texts[order[rank] ?? 0], table[index]] = [text, order[rank]];
  return `"${Array.from(bytes, (byte) => texts[byte]).join("")}", ${JSON.stringify(table)}`;
}

/** @typedef {"text" | "base64" | "stream" | "workerd"} Form */

/** A script for the folder `wasm`, whose default export is a `Module` of `src/instance.ts`. @param {string} name @param {Form} form */
export function loaderOf(name, form) {
  const bytes = fs.readFileSync(`generated/${name}.wasm`);
  const [start, source] = {
    text: () => [`import { decodeText } from "./text.js";`, `decodeText(${asText(bytes)})`],
    base64: () => [`import { decodeBase64 } from "./base64.js";`, `decodeBase64("${bytes.toString("base64")}")`],
    stream: () => [`import { compileFile } from "./stream.js";\nconst source = await compileFile(new URL("../${name}.wasm", import.meta.url));`, "source"],
    // workerd forbids compiling at run time, and compiles an imported file before the program starts.
    workerd: () => [`import source from "../${name}.wasm";`, "source"],
  }[form]();
  return `${start}\nexport default { read: () => ${source}, compiled: null, idle: null };\n`;
}
