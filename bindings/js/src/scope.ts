// Where a URL or an address points.

import { withURL } from "./core.js";
import { type URLLike, toDOMString } from "./webidl.js";

/** By IANA's special-purpose registries. Later versions may add scopes, so allow those you want and refuse all others. */
export type Scope =
  | "public" | "name" | "loopback" | "private" | "link-local" | "shared" | "unspecified" | "multicast" | "broadcast"
  | "documentation" | "reserved" | "no-host";

/**
 * Says where a URL of any scheme points, or an IP address as a resolver gives it. It looks nothing up.
 *
 * `"name"` can resolve to any address. So check each address again once the name is resolved, connect to an address
 * that you checked, and do the same for every redirect.
 *
 * @example
 * scopeOf("redis://0x7f.1"); // "loopback"
 * scopeOf("::ffff:10.0.0.1"); // "private"
 * @throws An `InvalidURLError` if the text is neither a URL nor an address.
 */
export function scopeOf(urlOrAddress: URLLike): Scope {
  const text = toDOMString(urlOrAddress);
  // An address comes first, since `fe80::1` is also a URL with the scheme `fe80`.
  const ipv6 = /^\[?([\da-f]*:[\da-f]*:[\da-f:.]*)(?:\]|%[^%]*)?$/i.exec(text)?.[1];
  const url = ipv6 !== undefined ? `ws://[${ipv6}]` : /^\d[\d.]*$/.test(text) ? `ws://${text}` : text;
  return withURL(url, (exchange) => {
    exchange.wasm.scope();
    return exchange.readText() as Scope;
  });
}
