// Starts the WebAssembly module on first use, and keeps an instance of it between operations.

import type { InitOutput } from "../generated/whurl.js";
import { compile } from "./compile.js";
import { Exchange } from "./exchange.js";
import { TOO_LONG_MESSAGE } from "./limits.js";

/** The message for each import of `abort.rs`. */
const ABORTS: Record<string, string> = {
  outOfMemory: "the text is too long for the memory that WebAssembly can have here",
  tooLong: TOO_LONG_MESSAGE,
};

let compiled: WebAssembly.Module | undefined;

/** Makes a new instance. The loader that wasm-bindgen generates is not used, because it can make only one. */
function instantiate(): Exchange {
  compiled ??= compile();
  // The operations take and return only numbers, so the module calls an import only when it cannot go on.
  const imports: WebAssembly.Imports = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] = () => {
      throw name in ABORTS ? new RangeError(ABORTS[name]) : new Error(`whurl's module called ${name}`);
    };
  }
  // Engines look up a function faster in a plain object than in the instance's own `exports`.
  return new Exchange({ ...new WebAssembly.Instance(compiled, imports).exports } as unknown as InitOutput);
}

let idle: Exchange | null = null;

/**
 * Takes the idle instance, or makes one. The caller passes it to `releaseInstance` when it is done.
 *
 * An exception, such as the caller's stack running out, can stop the module at any instruction and
 * leave its memory corrupt. That exception skips `releaseInstance` too, so the instance is never used again.
 */
export function takeInstance(): Exchange {
  const exchange = idle ?? instantiate();
  idle = null;
  return exchange;
}

/**
 * Starts the module, even for work that does not need it. Where WebAssembly is not allowed, a program should learn
 * that from its first URL, and not from a rare one.
 */
export function start(): void {
  if (compiled === undefined) releaseInstance(takeInstance());
}

/** Keeps the instance for reuse, unless its memory is large: dropping an instance is the only way to free that. */
export function releaseInstance(exchange: Exchange): void {
  if (!exchange.isLarge) idle = exchange;
}

/** Lends an instance to `operation`, which must be done with it when it returns. */
export function withInstance<T>(operation: (exchange: Exchange) => T): T {
  const exchange = takeInstance();
  const result = operation(exchange);
  exchange.views(); // This updates `isLarge`, which is stale if the operation read no reply.
  releaseInstance(exchange);
  return result;
}
