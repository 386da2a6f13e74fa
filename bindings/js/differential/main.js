// Runs generated patterns and inputs through `whurl/pattern` and through other implementations.
//
// The Rust library must agree in everything, the kind and place of each error included. Bun and the polyfill must agree
// except where `peer-faults.js` shows that they depart from the standard.

import { spawn } from "node:child_process";
import readline from "node:readline";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { URLPattern, URLPatternSet } from "whurl/pattern";
import { construct, patternGenerator } from "../test/support/pattern-generate.js";
import { inOrder, observe } from "./observe.js";
import { faultsBehind } from "./peer-faults.js";

const USAGE = "Usage: cargo xtask pattern-differential [--cases N] [--seed S]";
const BATCH_SIZE = 500;
const PATIENCE_MS = 60_000;
const MOST_SHOWN = 10;
const UNEXPLAINED = "UNEXPLAINED";

const text = { type: "string" };
const { values: options } = parseArgs({ options: { cases: text, seed: text, bun: text, rust: text, help: { type: "boolean" } } });
const [cases, seed] = [options.cases ?? 1_000_000, options.seed ?? 1].map(Number);
if (options.help || !(options.rust && Number.isSafeInteger(cases) && cases > 0 && Number.isSafeInteger(seed))) {
  console.error(USAGE);
  process.exit(options.help ? 0 : 2);
}

/** Rust has no lone surrogates. Web IDL replaces them on the way in, so every implementation gets the same text. */
const toWellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

/** Starts a program that answers each batch of cases with a line. `explain` names the causes of any difference from it. */
function startPeer(name, [program, ...args], explain, replacer) {
  const child = spawn(program, args, { cwd: import.meta.dirname, stdio: ["pipe", "pipe", "inherit"] });
  const lines = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name,
    explain,
    agreed: 0,
    causes: new Map(),
    send: (batch) => child.stdin.write(`${JSON.stringify(batch, replacer)}\n`),
    stop: () => child.stdin.end(),
    async receive() {
      const timer = setTimeout(() => child.kill(), PATIENCE_MS);
      const { value, done } = await lines.next();
      clearTimeout(timer);
      if (done) throw new Error(`${name} stopped or hung, and gave no answer`);
      return JSON.parse(value);
    },
  };
}

function differencesFromRust(generated, ours, theirs) {
  if (ours.error) return isDeepStrictEqual(ours, theirs) ? [] : [null];
  const groups = new URLPatternSet([construct(URLPattern, generated)]).findTarget(generated.target)?.groups;
  const target = groups ? inOrder(groups).filter(([, value]) => value !== null) : null;
  return isDeepStrictEqual({ ...ours, isLinear: URLPattern.isLinear(construct(URLPattern, generated)), target }, theirs) ? [] : [null];
}

function record(peer, generated, ours, theirs) {
  const causes = new Set(peer.explain(generated, ours, theirs).map((cause) => cause ?? UNEXPLAINED));
  if (causes.size === 0) peer.agreed++;
  for (const cause of causes) peer.causes.set(cause, (peer.causes.get(cause) ?? 0) + 1);
  if (causes.has(UNEXPLAINED) && peer.causes.get(UNEXPLAINED) <= MOST_SHOWN) {
    console.log(`${peer.name} differs on ${JSON.stringify(generated)}\n  whurl: ${JSON.stringify(ours)}\n  peer:  ${JSON.stringify(theirs)}`);
  }
}

async function compare(peers, count, nextCase) {
  const totals = { refused: 0, inputs: 0, matches: 0 };
  for (let done = 0; done < count; done += BATCH_SIZE) {
    const batch = Array.from({ length: Math.min(BATCH_SIZE, count - done) }, nextCase);
    for (const peer of peers) peer.send(batch);
    const ours = batch.map((generated) => observe(URLPattern, generated));
    for (const { error, results = [] } of ours) {
      if (error) totals.refused++;
      totals.inputs += results.length;
      totals.matches += results.filter(Array.isArray).length;
    }
    const answers = await Promise.all(peers.map((peer) => peer.receive()));
    peers.forEach((peer, index) => batch.forEach((generated, at) => record(peer, generated, ours[at], answers[index][at])));
  }

  console.log(`${count} patterns with the seed ${seed}: ${totals.refused} refused; ${totals.matches} of ${totals.inputs} inputs matched`);
  for (const peer of peers) {
    peer.stop();
    console.log(`${peer.name} agrees on ${peer.agreed}`);
    for (const [cause, times] of [...peer.causes].sort((a, b) => b[1] - a[1])) console.log(`${`${times}`.padStart(9)}  ${cause}`);
    if (peer.causes.has(UNEXPLAINED)) process.exitCode = 1;
  }
}

await compare([startPeer("Rust", [options.rust], differencesFromRust, toWellFormed)], cases, patternGenerator(seed));
// Bun and the polyfill are many times slower. They also backtrack, and so would never finish some generated expressions.
// `test/package/pattern-matcher.test.js` holds those to the runtime's engine, on short texts.
if (options.bun) {
  const bun = startPeer("Bun", [options.bun, "peer.js", "native"], (...args) => faultsBehind("bun", ...args));
  const polyfill = startPeer("The polyfill", [process.execPath, "peer.js", "polyfill"], (...args) => faultsBehind("polyfill", ...args));
  await compare([bun, polyfill], Math.ceil(cases / 10), patternGenerator(seed, false));
}
