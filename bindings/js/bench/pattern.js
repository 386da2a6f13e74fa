// Times `whurl/pattern` beside the runtime's own `URLPattern`, and beside its `URL` with find-my-way.
// Usage: node|bun pattern.js FOLDER-OF-CORPORA [WORKLOAD]

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import createRouter from "find-my-way";
import { URLPattern, URLPatternSet } from "whurl/pattern";
import { medians, printRow, time, whole } from "./timing.js";

const [folder = "", onlyWorkload] = process.argv.slice(2);
const file = path.join(folder, "routes.tsv");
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

/** @param {string[]} cells */
function printHeading(...cells) {
  console.log();
  printRow(cells[0] ?? "", ...cells.slice(1));
  printRow("---", ...cells.slice(1).fill("---:"));
}

/** @typedef {(route: typeof routes[number], index: number) => unknown} Work */

/** @param {typeof globalThis.URLPattern} Pattern @param {"exec" | "test"} method @returns {Work} */
function matchOwnRoute(Pattern, method) {
  const patterns = routes.map(({ pathname }) => new Pattern({ pathname }));
  return ({ url }, index) => patterns[index]?.[method](url);
}

/** @param {(set: URLPatternSet) => Work} work */
const withSet = (work) => work(new URLPatternSet(routes.map(({ pathname }) => ({ pathname }))));

/** @param {(router: ReturnType<typeof createRouter>) => Work} work */
function withRouter(work) {
  const router = createRouter();
  for (const { pathname } of routes) router.on("GET", pathname, () => {});
  return work(router);
}

/** @type {Record<string, () => Work>} */
const WORKLOADS = {
  compile: () => ({ pathname }) => new URLPattern({ pathname }),
  nativeCompile: () => ({ pathname }) => new globalThis.URLPattern({ pathname }),
  exec: () => matchOwnRoute(URLPattern, "exec"),
  nativeExec: () => matchOwnRoute(globalThis.URLPattern, "exec"),
  test: () => matchOwnRoute(URLPattern, "test"),
  nativeTest: () => matchOwnRoute(globalThis.URLPattern, "test"),
  setFind: () => withSet((set) => ({ url }) => set.find(url)),
  setExec: () => withSet((set) => ({ url }) => set.exec(url)),
  setFindTarget: () => withSet((set) => ({ target }) => set.findTarget(target)),
  urlAndRouter: () => withRouter((router) => ({ url }) => router.find("GET", new URL(url).pathname)),
  router: () => withRouter((router) => ({ target }) => router.find("GET", target)),
};

/** A name, whurl's workload and the peer's. @type {[string, string, string][]} */
const COMPARISONS = [
  ["Compile a route", "compile", "nativeCompile"],
  ["exec with one pattern", "exec", "nativeExec"],
  ["test with one pattern", "test", "nativeTest"],
  ["Set find, to URL and find-my-way", "setFind", "urlAndRouter"],
  ["Set exec, to URL and find-my-way", "setExec", "urlAndRouter"],
  ["Set findTarget, to find-my-way alone", "setFindTarget", "router"],
];

/** @param {string} name */
function timeWorkload(name) {
  const work = WORKLOADS[name]?.();
  if (!work) throw new Error(`the workloads are ${Object.keys(WORKLOADS).join(", ")}`);
  const items = [...routes.entries()];
  const measure = () => time({ items, run: (entry) => mustMatch(work(entry[1], entry[0])) });
  // The first run only warms the compiler up.
  medians([measure]);
  return medians([measure])[0];
}

/** Each workload has its own process. In a shared one, whichever allocates most would pay to free the other's garbage. */
function compareWithPeers() {
  const timeApart = (/** @type {string} */ name) => Number(execFileSync(process.execPath, [import.meta.filename, folder, name]));
  printHeading("Nanoseconds per item", "whurl", "Peer", "Speed-up");
  for (const [name, ...workloads] of COMPARISONS) {
    const [ours = NaN, peer = NaN] = medians(workloads.map((workload) => () => timeApart(workload)), 3);
    printRow(name, whole(ours), whole(peer), `${(peer / ours).toFixed(2)}x`);
  }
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

if (onlyWorkload === undefined) {
  console.log(process.versions.bun ? `Bun ${process.versions.bun}` : `Node ${process.versions.node}`);
  compareWithPeers();
  showSetGrowth();
  showHostileShapes();
} else console.log(`${timeWorkload(onlyWorkload)}`);
