// Holds the unions of names in the declarations to the names in the Rust library's source.

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { root } from "../support/paths.js";

const types = path.join(path.dirname(createRequire(import.meta.url).resolve("whurl")), "types");
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
const namesIn = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))].sort();

const union = (name) => namesIn(new RegExp(`type ${name} =[^;]*`).exec(read(types, "kinds.d.ts"))[0], /"(.*?)"/g);
/** Rust lists each kind as its variant and then its name. */
const variantsIn = (file) => namesIn(read(root, file), /^ +[A-Z]\w+ "([\w-]+)"/gm);

test("ErrorKind has the names of Rust's ErrorKind", () => {
  assert.deepEqual(union("ErrorKind"), variantsIn("src/error/kind.rs"));
});

test("NoteKind has the names of Rust's notes", () => {
  const folder = path.join(root, "src/diagnose");
  const files = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".rs"));
  const code = files.map((name) => read(folder, name).replace(/^ *\/\/.*|#\[cfg\(test\)\].*/gm, "")).join("");
  // A note is named where it is made. No other string there is words joined by hyphens.
  const names = namesIn(code, /(?:note\(|(?="\w+-))"(\w[\w-]*)"/g);
  assert.deepEqual(union("NoteKind"), names.filter((name) => !union("ErrorKind").includes(name)));
});

test("PatternErrorKind has Rust's names, apart from two of its own", () => {
  const inRust = variantsIn("src/pattern/error.rs");
  const ours = namesIn(read(types, "pattern/error.d.ts"), /^ +"([\w-]+)": string/gm);
  assert.deepEqual(ours.filter((name) => !inRust.includes(name)), ["invalid-base", "regexp-too-complex"]);
});
