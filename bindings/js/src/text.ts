// The standard's algorithms on domains and percent-encoded text.

import { operate } from "./instance.js";
import { toDOMString } from "./webidl.js";

/**
 * The domain as a URL has it, or `""` if no URL can. It takes an IP address too.
 *
 * @example
 * domainToASCII("Faß.example"); // "xn--fa-hia.example"
 * @see https://url.spec.whatwg.org/#concept-host-parser
 */
export function domainToASCII(domain: string): string {
  return convertHost("normalizeHost", toDOMString(domain));
}

/**
 * The domain for people to read. One that no URL can have comes back as it is. Any other is
 * normalized as in a URL, so it is in lowercase even if its Punycode does not decode.
 *
 * @example
 * domainToUnicode("xn--fa-hia.example"); // "faß.example"
 * @see https://url.spec.whatwg.org/#concept-domain-to-unicode
 */
export function domainToUnicode(domain: string): string {
  return convertHost("hostToUnicode", toDOMString(domain));
}

/** @internal */
export function convertHost(conversion: "normalizeHost" | "hostToUnicode", host: string): string {
  return operate((exchange) => {
    exchange.wasm[conversion](exchange.write(host));
    return exchange.readText();
  });
}

/** @see https://url.spec.whatwg.org/#percent-decode */
export function percentDecodeBytes(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  // The copy runs whatever foreign code the argument has before the module is touched.
  return percentDecode(new Uint8Array(bytes));
}

/** @see https://url.spec.whatwg.org/#string-percent-decode */
export function percentDecodeString(text: string): Uint8Array<ArrayBuffer> {
  return percentDecode(toDOMString(text));
}

function percentDecode(input: string | Uint8Array): Uint8Array<ArrayBuffer> {
  return operate((exchange) => {
    exchange.wasm.percentDecode(exchange.write(input));
    return exchange.readBytes().slice();
  });
}
