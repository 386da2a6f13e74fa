// Usage: node main.js [FOLDER OF CORPORA]

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { URL as WhurlURL } from "whurl";
import { pageLoaders } from "./jsdom.js";
import { medians, printRow, time, whole } from "./timing.js";

const folder = process.argv[2];
if (folder === undefined || !fs.existsSync(path.join(folder, "web.txt"))) {
  throw new Error("give the folder that holds web.txt, files.txt, unicode-paths.txt, idn.txt, relative.tsv and relative-dots.tsv");
}

const LIBRARIES = ["whurl", "node:url", "whatwg-url"];
const RUNTIME = process.versions.bun === undefined ? "Node" : "Bun";

/** @param {string} name */
function corpus(name) {
  return fs.readFileSync(path.join(`${folder}`, name), "utf8").split("\n").filter(Boolean);
}

/** @param {string} unit */
function printHeader(unit) {
  printRow(unit, "whurl", RUNTIME, "whatwg-url", `to ${RUNTIME}`, "to whatwg-url");
  printRow("---", ...Array(5).fill("---:"));
}

// The query gives each library its own copy of the workloads, so that no call site sees two of them.
const suites = await Promise.all(LIBRARIES.map(async (name) => {
  /** @type {typeof import("./workloads.js")} */
  const { workloads } = await import(`./workloads.js?${name}`);
  const library = await import(name);
  return workloads(library.default ?? library, corpus);
}));

console.log(`\n${RUNTIME} ${process.versions.bun ?? process.versions.node}. The last two columns are whurl's speed as a multiple of the peer's.\n`);
printHeader("Nanoseconds per item");
for (const name of Object.keys(suites[0] ?? {})) {
  const prepared = suites.flatMap((suite) => suite[name]?.() ?? []);
  // whatwg-url would take minutes, so it gets an even sample.
  const sampled = prepared.map((work, index) => ({ ...work, items: work.items.filter((_, at) => index < 2 || at % 8 === 0) }));
  const [ours = NaN, ...peers] = medians(sampled.map((workload) => () => time(workload)));
  printRow(name, ...[ours, ...peers].map(whole), ...peers.map((peer) => `${(peer / ours).toFixed(2)}x`));
}

// The other measures are for Node alone.
if (RUNTIME === "Bun") process.exit();

/** @param {string} load @param {string} type */
function loadTime(load, type) {
  const script = `const start = performance.now(); new (${load}).URL("https://example.com/"); console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, [`--input-type=${type}`, "--eval", script], { cwd: import.meta.dirname }));
}

console.log();
for (const name of ["whurl", "whatwg-url"]) {
  const times = medians([() => loadTime(`await import("${name}")`, "module"), () => loadTime(`require("${name}")`, "commonjs")]);
  console.log(`Loading ${name} and parsing once: import ${times.map((ms) => `${ms.toFixed(1)} ms`).join(", require ")}`);
}

/** @param {number} count */
function appendTime(count) {
  const start = performance.now();
  const url = new WhurlURL("https://example.com/");
  for (let index = 0; index < count; index++) url.searchParams.append("key", `${index}`);
  return url.href.length > count ? ((performance.now() - start) * 1e6) / count : NaN;
}

const counts = [5_000, 50_000, 500_000];
const appendTimes = medians(counts.map((count) => () => appendTime(count)));
console.log(`Nanoseconds per append, for ${counts.map(whole).join(" / ")} appends: ${appendTimes.map(whole).join(" / ")}`);

const lines = corpus("web.txt");
const sizes = Array.from({ length: 10 }, () => {
  for (let index = 0; index < 1e6; index++) WhurlURL.parse(lines[index % lines.length] ?? "");
  return process.memoryUsage.rss() / 2 ** 20;
});
console.log(`Resident MiB after each million of ten million parses: ${sizes.map(whole).join(" ")}`);

// This comes last, because the windows that jsdom leaves on the heap would spoil the other measures.
// Half of the page's links are relative, and half absolute.
const relative = corpus("relative.tsv").slice(0, 2500).map((line) => line.split("\t"));
const hrefs = [...relative.map(([, link = ""]) => link), ...corpus("web.txt").slice(0, 2500)];
const pageLoads = pageLoaders(relative[0]?.[0] ?? "", hrefs).map((run) => () => time({ items: [null], run }) / hrefs.length);
const [ourPage = NaN, theirPage = NaN] = medians(pageLoads);
console.log();
printHeader("Nanoseconds per link");
printRow(`jsdom: ${whole(hrefs.length)} links, load + href`, whole(ourPage), "", whole(theirPage), "", `${(theirPage / ourPage).toFixed(2)}x`);
