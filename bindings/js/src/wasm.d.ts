/** The build makes this the module in base64, or for workerd an import of the compiled module. */
declare module "whurl:wasm" {
  const module: string | WebAssembly.Module;
  export default module;
}
