// Loads a WebAssembly module for `whurl/streaming`, from a `.wasm` file that the browser compiles as it arrives.

export async function compileFile(url: URL): Promise<WebAssembly.Module | Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`whurl cannot load its module from ${url.href}: the status is ${response.status}`);
  const copy = response.clone();
  // Streaming needs the type `application/wasm`. After any failure, the first use compiles the bytes, or says why it cannot.
  return (async () => WebAssembly.compileStreaming(response))().catch(async () => new Uint8Array(await copy.arrayBuffer()));
}
