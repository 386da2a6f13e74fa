/** The build resolves this import to the WebAssembly module: in base64, or for workerd already compiled. */
declare module "whurl:wasm" {
  const module: string | WebAssembly.Module;
  export default module;
}
