/** The build resolves each of these imports to a WebAssembly module, in a form that suits the entry and the runtime. */
declare module "#wasm/*" {
  const module: import("../instance.js").Module;
  export default module;
}

/** The build resolves this import to one of the files in `unicode`. */
declare module "#unicode" {
  export function askUnicode(question: number, text: Uint8Array<ArrayBuffer>): Uint8Array | null;
}

/** This package has no declarations of its own. */
declare module "punycode/punycode.es6.js" {
  export function toUnicode(domain: string): string;
}
