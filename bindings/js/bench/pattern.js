// Times `whurl/pattern` beside the runtime's own `URLPattern`, and beside its `URL` with find-my-way.
// Usage: node|bun pattern.js FOLDER-OF-CORPORA

import fs from "node:fs";
import path from "node:path";
import createRouter from "find-my-way";
import { URLPattern, URLPatternSet } from "whurl/pattern";
import { medians, printRow, time, whole } from "./timing.js";

const file = path.join(process.argv[2] ?? "", "routes.tsv");
if (!fs.existsSync(file)) throw new Error("give the folder that holds routes.tsv");

const ORIGIN = "https://api.example.com";

/** Each URL is one flat string, as it would come from a socket. @param {string} text @returns {string} */
const flat = (text) => JSON.parse(JSON.stringify(text));

const routes = fs.readFileSync(file, "utf8").split("\n").filter(Boolean).map((line) => {
  const [pathname = "", target = ""] = line.split("\t");
  return { pathname, target: flat(target), url: flat(ORIGIN + target) };
});

/** Holds the latest result, so that the compiler cannot leave out the work of making it. @type {unknown[]} */
const kept = [null];

/** @param {unknown} result */
function mustMatch(result) {
  if (!result) throw new Error("a URL did not match its own route");
  kept[0] = result;
  return 1;
}

/** @template Item @param {string} name @param {Item[]} items @param {(item: Item) => unknown} ours @param {(item: Item) => unknown} theirs */
function compare(name, items, ours, theirs) {
  const measures = [ours, theirs].map((run) => () => time({ items, run: (item) => mustMatch(run(item)) }));
  const [whurl = NaN, peer = NaN] = medians(measures);
  printRow(name, whole(whurl), whole(peer), `${(peer / whurl).toFixed(2)}x`);
}

/** @param {string[]} cells */
function printHeading(...cells) {
  console.log();
  printRow(cells[0] ?? "", ...cells.slice(1));
  printRow("---", ...cells.slice(1).fill("---:"));
}

function compareWithPeers() {
  const NativePattern = globalThis.URLPattern;
  printHeading("Nanoseconds per item", "whurl", "Peer", "Speed-up");
  compare("Compile a route", routes, ({ pathname }) => new URLPattern({ pathname }), ({ pathname }) => new NativePattern({ pathname }));
  const compiled = routes.map(({ pathname, url }) => ({ url, ours: new URLPattern({ pathname }), theirs: new NativePattern({ pathname }) }));
  compare("exec with one pattern", compiled, ({ ours, url }) => ours.exec(url), ({ theirs, url }) => theirs.exec(url));
  compare("test with one pattern", compiled, ({ ours, url }) => ours.test(url), ({ theirs, url }) => theirs.test(url));

  const set = new URLPatternSet(compiled.map(({ ours }) => ours));
  const router = createRouter();
  for (const { pathname } of routes) router.on("GET", pathname, () => {});
  const route = (/** @type {{ url: string }} */ { url }) => router.find("GET", new URL(url).pathname);
  compare("Set find, to URL and find-my-way", routes, ({ url }) => set.find(url), route);
  compare("Set exec, to URL and find-my-way", routes, ({ url }) => set.exec(url), route);
  compare("Set findTarget, to find-my-way alone", routes, ({ target }) => set.findTarget(target), ({ target }) => router.find("GET", target));
}

/** A pattern, and a URL that it matches, for each value of `N`. @type {[string, string][]} */
const FAMILIES = [
  ["https://*.siteN.example/*", "https://www.siteN.example/a"],
  ["https://:tenant.example/kindN/:id", "https://a.example/kindN/7"],
  ["*://*/files/*.extN", "https://a.example/files/a/b.extN"],
  ["*://*/*/adN/*", "https://a.example/x/y/adN/z"],
  ["*://*/:v(v\\d+)/kindN/:id(\\d+)", "https://a.example/v2/kindN/7"],
  ["*://*/api?action=doN&*", "https://a.example/api?action=doN&x=1"],
];

function showSetGrowth() {
  const counts = [100, 1_000, 10_000];
  printHeading("Nanoseconds per find, in a set of", ...counts.map(whole));
  for (const [pattern, url] of FAMILIES) {
    const measures = counts.map((count) => {
      const fill = (/** @type {string} */ text) => Array.from({ length: count }, (_, index) => flat(text.replace("N", `${index}`)));
      const set = new URLPatternSet(fill(pattern));
      const items = fill(url).filter((_, index) => index % (count / 100) === 0);
      return () => time({ items, run: (item) => mustMatch(set.find(item)) });
    });
    printRow(pattern, ...medians(measures).map(whole));
  }
}

/** A path's pattern, and the text to repeat and the end of a path that makes a backtracking engine suffer. @type {[string, string, string][]} */
const HOSTILE_SHAPES = [
  ["/:first{-:rest}*/edit", "a-", "a/x"],
  ["/:a:b:c:d/edit", "a", "/x"],
  ["/:a-:b-:c.json", "a-", "a"],
  ["/*/*/*/*/edit", "a/", "x"],
  ["/{*a}+b", "a", "c"],
  ["/*a*a*ab*", "a", ""],
  ["/:all+/:more+/edit", "a/", "x"],
  ["/{:a-}?*-*-*-x", "a-", "x"],
];

function showHostileShapes() {
  const lengths = [1_000, 10_000, 100_000];
  printHeading("Nanoseconds per byte, for a path of", ...lengths.map(whole));
  for (const [pathname, piece, end] of HOSTILE_SHAPES) {
    const pattern = new URLPattern({ pathname });
    const measures = lengths.map((length) => {
      const items = [flat(`${ORIGIN}/${piece.repeat(length / piece.length)}${end}`)];
      return () => time({ items, run: (url) => mustMatch([pattern.exec(url)]) }) / length;
    });
    printRow(pathname, ...medians(measures).map(whole));
  }
}

console.log(process.versions.bun ? `Bun ${process.versions.bun}` : `Node ${process.versions.node}`);
compareWithPeers();
showSetGrowth();
showHostileShapes();
