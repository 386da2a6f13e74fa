// Answers each line of JSON, which is a list of cases, with a line of what a peer does with them.
// Usage: bun peer.js native, or node peer.js polyfill

import readline from "node:readline";
import { observe, readInputs } from "./observe.js";

const { URLPattern } = process.argv[2] === "native" ? globalThis : await import("urlpattern-polyfill/urlpattern");

for await (const line of readline.createInterface({ input: process.stdin })) {
  const answer = (generated) => ({ ...observe(URLPattern, generated), readings: readInputs(URLPattern, generated) });
  console.log(JSON.stringify(JSON.parse(line).map(answer)));
}
