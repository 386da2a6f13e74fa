// How long a page's bundle takes to load and parse one URL, in a new process each time.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { buildSync } from "esbuild";
import { medians, printRow } from "./timing.js";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "whurl-start-"));
const entries = ["whatwg-url", "whurl", "whurl/slim"];

const times = medians(entries.map((entry, index) => {
  const outfile = path.join(folder, `${index}.js`);
  const contents = `import { URL } from "${entry}"; new URL("https://example.com/a b");`;
  buildSync({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, minify: true, outfile });
  // A page has its text codecs ready, and has no `Buffer`.
  const script = `
    const source = require("node:fs").readFileSync(${JSON.stringify(outfile)}, "utf8");
    const page = require("node:vm").createContext({ TextEncoder, TextDecoder, URL });
    const start = performance.now();
    require("node:vm").runInContext(source, page);
    console.log(performance.now() - start);`;
  return () => Number(execFileSync(process.execPath, ["--input-type=commonjs", "--eval", script]));
}));
fs.rmSync(folder, { recursive: true });

console.log();
printRow("Loading a bundle and parsing once", "ms", "to whatwg-url");
printRow("---", "---:", "---:");
entries.forEach((entry, index) => printRow(entry, `${times[index]?.toFixed(1)}`, ((times[index] ?? NaN) / (times[0] ?? NaN)).toFixed(2)));
