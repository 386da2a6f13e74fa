// Compiles the WebAssembly module, and keeps an instance of it between operations.

import source from "whurl:wasm";
import type { InitOutput } from "../generated/whurl.js";
import { Exchange } from "./exchange.js";
import { Buffer } from "./node-buffer.js";

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  if (Buffer) return Buffer.from(text, "base64");
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

const compiled = typeof source === "string" ? new WebAssembly.Module(decodeBase64(source)) : source;

/** Makes a new instance. The loader that wasm-bindgen generates is not used, because it can make only one. */
function instantiate(): Exchange {
  // The operations take and return only numbers, so the module calls an import only to report a wrong argument.
  const imports: WebAssembly.Imports = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] = () => {
      throw new Error(`whurl's module called ${name}`);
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
