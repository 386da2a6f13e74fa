// Starts a WebAssembly module on first use, and keeps an instance of it between operations.

import { askUnicode } from "#unicode";
import { compile, instantiate } from "./compile.js";
import { Exchange, type Operations } from "./exchange.js";
import { TOO_LONG_MESSAGE } from "./limits.js";

/** The message for each import of `abort.rs`. */
const ABORTS: Record<string, string> = {
  outOfMemory: "the text is too long for the memory that WebAssembly can have here",
  tooLong: TOO_LONG_MESSAGE,
};

/** One of the modules that `bindings/wasm` is built into. */
export interface Module {
  readonly read: () => Uint8Array<ArrayBuffer> | WebAssembly.Module;
  compiled: WebAssembly.Module | null;
  idle: Exchange | null;
}

/** Makes a new instance. The loader that wasm-bindgen generates is not used, because it can make only one. */
function newExchange(module: Module): Exchange {
  const compiled = (module.compiled ??= compile(module.read));
  // The operations take and return only numbers, so a module calls any other import only when it cannot go on.
  const imports: WebAssembly.Imports = { whurl: unicodeImports(() => exchange.views().bytes) };
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] ??= () => {
      throw name in ABORTS ? new RangeError(ABORTS[name]) : new Error(`whurl's module called ${name}`);
    };
  }
  // Engines look up a function faster in a plain object than in the instance's own `exports`.
  const exchange: Exchange = new Exchange({ ...instantiate(compiled, imports) } as unknown as Operations);
  return exchange;
}

/** The imports of `unicode.rs`, for a module that has no Unicode data. */
function unicodeImports(memory: () => Uint8Array<ArrayBuffer>): WebAssembly.ModuleImports {
  let answer: Uint8Array | null = null;
  return {
    askUnicode(question: number, address: number, length: number): number {
      answer = askUnicode(question, memory().subarray(address >>> 0, (address >>> 0) + length));
      return answer?.length ?? -1;
    },
    readAnswer(address: number): void {
      memory().set(answer!, address >>> 0);
      answer = null;
    },
  };
}

/**
 * Takes the idle instance, or makes one. The caller passes it to `releaseInstance` when it is done.
 *
 * An exception, such as the caller's stack running out, can stop the module at any instruction and
 * leave its memory corrupt. That exception skips `releaseInstance` too, so the instance is never used again.
 */
export function takeInstance(module: Module): Exchange {
  const exchange = module.idle ?? newExchange(module);
  module.idle = null;
  return exchange;
}

/**
 * Starts the module, even if the current URL could be handled without it. Where WebAssembly is not allowed, a program should fail
 * on its first URL, and not later on a rare one.
 */
export function start(module: Module): void {
  if (module.compiled === null) releaseInstance(module, takeInstance(module));
}

/** Keeps the instance for reuse, unless its memory is large: dropping an instance is the only way to free that. */
export function releaseInstance(module: Module, exchange: Exchange): void {
  if (!exchange.isLarge) module.idle = exchange;
}

/** Lends an instance to `operation`, which must be done with it when it returns. */
export function withInstance<T>(module: Module, operation: (exchange: Exchange) => T): T {
  const exchange = takeInstance(module);
  const result = operation(exchange);
  exchange.views(); // This updates `isLarge`, which is stale if the operation read no reply.
  releaseInstance(module, exchange);
  return result;
}
