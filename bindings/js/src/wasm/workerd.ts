// The WebAssembly module for workerd, which forbids compiling one at run time.

import compiled from "../whurl.wasm";

export function readModule(): WebAssembly.Module {
  return compiled;
}
