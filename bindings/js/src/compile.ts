// Compiles and starts a WebAssembly module, or explains why this runtime cannot.

export function compile(readModule: () => Uint8Array<ArrayBuffer> | WebAssembly.Module): WebAssembly.Module {
  if (typeof WebAssembly === "undefined") {
    throw unavailable("this runtime has none", "Turn it on: Node's --jitless and a browser's lockdown mode turn it off");
  }
  const source = readModule();
  if (source instanceof WebAssembly.Module) return source;
  try {
    return new WebAssembly.Module(source);
  } catch (cause) {
    // The stack or the memory ran out, which says nothing about the runtime.
    if ((cause as Error).name === "RangeError") throw cause;
    // Engines throw the same error for a module that they cannot read and for one that they may not compile.
    throw WebAssembly.validate(source)
      ? unavailable("compiling it is forbidden here", "Add 'wasm-unsafe-eval' to script-src in the Content Security Policy", cause)
      : unavailable("this runtime's is too old", "Use a runtime that has WebAssembly SIMD", cause);
  }
}

export function instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Exports {
  try {
    return new WebAssembly.Instance(module, imports).exports;
  } catch (cause) {
    // V8 reserves gigabytes of addresses for each instance, though it uses few of them. A stack overflow is a `RangeError` too.
    if ((cause as Error).name !== "RangeError" || !(cause as Error).message.includes("memory")) throw cause;
    throw unavailable("the runtime cannot reserve memory for it", "Raise the limit of `ulimit -v`, or start Node with --disable-wasm-trap-handler", cause);
  }
}

/** The error for a runtime that cannot run the module. It is not a `TypeError`, which callers take for an invalid URL. */
function unavailable(reason: string, remedy: string, cause?: unknown): Error {
  const error = new Error(`whurl needs WebAssembly, and ${reason}. ${remedy}.`, cause === undefined ? {} : { cause });
  return Object.assign(error, { code: "ERR_WEBASSEMBLY_UNAVAILABLE" });
}
