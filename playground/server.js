// A file server on the loopback address. The playground needs one, as browsers load no modules from `file:` URLs.

import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const TYPES = new Map([
  [".css", "text/css"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

/**
 * @param {string} folder
 * @param {number} port The port to listen on, or 0 for any free one.
 */
export async function serve(folder, port) {
  const server = http.createServer(async (request, response) => {
    try {
      // Refuse an absolute URL as the target: a non-special scheme would keep backslashes, and on Windows
      // those could lead out of the folder.
      if (!request.url?.startsWith("/")) return void response.writeHead(400).end("Bad request");
      // Parsing resolves the dot segments, and nothing is decoded, so the path stays in the folder.
      const { pathname } = new URL(`http://localhost${request.url}`);
      const file = path.join(folder, pathname.endsWith("/") ? `${pathname}index.html` : pathname);
      const content = await fs.readFile(file);
      response.writeHead(200, { "content-type": TYPES.get(path.extname(file)) ?? "text/plain" }).end(content);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://127.0.0.1:${bound.port}/` };
}
