// Compiles the module, and keeps an instance of it between operations.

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

/** The loader that wasm-bindgen writes can make only one instance. */
function instantiate(): Exchange {
  // Only numbers cross, so the module would call an import only to report a wrong argument.
  const imports: WebAssembly.Imports = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] = () => {
      throw new Error(`whurl's module called ${name}`);
    };
  }
  // Lookups are faster on a plain copy.
  return new Exchange({ ...new WebAssembly.Instance(compiled, imports).exports } as unknown as InitOutput);
}

let idle: Exchange | null = null;

/**
 * Takes the instance out, for `giveBack` to return.
 *
 * An exception, such as the caller's stack running out, can stop the module at any instruction. It
 * skips `giveBack` too, so the next operation gets a new instance.
 */
export function borrow(): Exchange {
  const exchange = idle ?? instantiate();
  idle = null;
  return exchange;
}

/** Keeps the instance, unless it has been seen to grow large: dropping it is the only way to free its memory. */
export function giveBack(exchange: Exchange): void {
  if (!exchange.isLarge) idle = exchange;
}

/** Lends an instance to `operation`, which must be done with it when it returns. */
export function operate<T>(operation: (exchange: Exchange) => T): T {
  const exchange = borrow();
  const result = operation(exchange);
  exchange.views(); // An operation that read no reply has not seen what it did to the memory.
  giveBack(exchange);
  return result;
}
