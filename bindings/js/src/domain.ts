// `domainToASCII` needs only the parser's WebAssembly module. `domainToUnicode` needs the module `tools`, so it is in `jobs.ts`.

import parser from "#wasm/parser";
import { withInstance } from "./instance.js";
import { toDOMString } from "./webidl.js";

/**
 * Converts a domain to the ASCII form that a URL stores, or gives `""` if it is invalid. It takes an IP address too.
 *
 * @example
 * domainToASCII("Faß.example"); // "xn--fa-hia.example"
 * @see https://url.spec.whatwg.org/#concept-host-parser
 */
export function domainToASCII(domain: string): string {
  const text = toDOMString(domain);
  return withInstance(parser, (exchange) => {
    exchange.wasm.normalizeHost(exchange.write(text));
    return exchange.readText();
  });
}
