/** The build resolves this import to one of the other files in this folder, to suit the runtime. */
declare module "#wasm" {
  export function readModule(): Uint8Array<ArrayBuffer> | WebAssembly.Module;
}

/** The build turns a file with this ending into its content, in base64. */
declare module "*.bin" {
  const base64: string;
  export default base64;
}

/** workerd compiles a file with this ending before the program starts. */
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

/** This package has no declarations of its own. */
declare module "js-lzma" {
  const lzma: { decompressFile(input: { readByte(): number }, output: { writeByte(byte: number): void }): boolean };
  export default lzma;
}
