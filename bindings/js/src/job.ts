// Calls a *job*: a Rust function that takes a URL and a list of strings, and gives text. `run_job` in `exchange.rs` is the other
// side.

import { failureOf, loadBase } from "./core.js";
import { type Found, readDiagnoses } from "./diagnosis.js";
import { ReplyReader } from "./exchange.js";
import { type Module, withInstance } from "./instance.js";
import { checkLength } from "./limits.js";
import { type Escapes, encodedLength, escapesFor, percentEncode } from "./percent.js";
import { type URLLike, toDOMString } from "./webidl.js";

type Job = "normalize" | "scope" | "makeRelative" | "sameOriginLocation" | "editQuery" | "hostToUnicode" | "publicSuffix" | "registrableDomain" | "site";

let escapes: Escapes | undefined;

/** Writes the arguments as the module reads them: each percent-encoded, and followed by `&`. */
export function joined(list: readonly string[]): string {
  const set = (escapes ??= escapesFor("%&"));
  let length = 0;
  for (const text of list) checkLength((length += encodedLength(text, set) + "&".length));
  return list.map((text) => `${percentEncode(text, set)}&`).join("");
}

/** Gives the job's result, or `null` if it has none. It throws an `InvalidURLError` if `url` does not parse. */
export function runJob(module: Module, job: Job, url: URLLike, list: readonly string[] = []): string | null {
  const [text, input] = [toDOMString(url), joined(list)];
  const result = withInstance(module, (exchange) => {
    if (!loadBase(exchange, text)) return undefined;
    return exchange.wasm[job](exchange.write(input)) ? exchange.readText() : null;
  });
  if (result === undefined) throw failureOf(text, undefined).toError();
  return result;
}

/**
 * Runs an operation of `rules.rs` or `link.rs` on the arguments in `list`, and gives its result. If there is none, it gives the
 * diagnoses, whose places are indices into `list[0]`.
 */
export function runCall(module: Module, call: "diagnosePattern" | "fill" | "link", list: readonly string[]): string | Found[] {
  const input = joined(list);
  return withInstance(module, (exchange) => (exchange.wasm[call](exchange.write(input)) ? exchange.readText() : readDiagnoses(new ReplyReader(exchange), list[0]!)));
}
