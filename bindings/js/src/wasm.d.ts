/** The build makes this the module's bytes, or for workerd an import of the compiled module. */
declare module "whurl:wasm" {
  const module: Uint8Array<ArrayBuffer> | WebAssembly.Module;
  export default module;
}
