// The standard's algorithms on domains and percent-encoded text.

import { readBytes, readText, wasm, write } from "./exchange.js";
import { toDOMString } from "./webidl.js";

/**
 * The domain as a URL has it, or `""` if no URL can. Like Node's function, it takes an IP address too.
 *
 * @example
 * domainToASCII("Faß.example"); // "xn--fa-hia.example"
 * @see https://url.spec.whatwg.org/#concept-host-parser
 */
export function domainToASCII(domain: string): string {
  wasm.normalizeHost(write(toDOMString(domain)));
  return readText();
}

/**
 * The domain for people to read. One that does not convert comes back as it is.
 *
 * @example
 * domainToUnicode("xn--fa-hia.example"); // "faß.example"
 * @see https://url.spec.whatwg.org/#concept-domain-to-unicode
 */
export function domainToUnicode(domain: string): string {
  wasm.hostToUnicode(write(toDOMString(domain)));
  return readText();
}

/** @see https://url.spec.whatwg.org/#percent-decode */
export function percentDecodeBytes(bytes: Uint8Array): Uint8Array {
  // The copy runs whatever foreign code the argument has before the module is touched.
  return percentDecode(new Uint8Array(bytes));
}

/** @see https://url.spec.whatwg.org/#string-percent-decode */
export function percentDecodeString(text: string): Uint8Array {
  return percentDecode(toDOMString(text));
}

function percentDecode(input: string | Uint8Array): Uint8Array {
  wasm.percentDecode(write(input));
  return readBytes().slice();
}
