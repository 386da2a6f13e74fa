// The entry `whurl/guard`: a `fetch` for Node, Deno and Bun that goes only where a policy allows.

import dns from "node:dns/promises";
import type { LookupFunction } from "node:net";
// The import names a file, because Bun replaces a plain "undici" with its own `fetch`, which ignores the dispatcher and so would
// check nothing.
import undici from "undici/index.js";
import type { Policy } from "./policy.js";

/** The type of the runtime's own `fetch`. */
type Fetch = typeof globalThis extends { fetch: infer Own } ? Own : never;

/** Gives all the addresses of a name. */
export type Resolver = (name: string) => Promise<{ address: string; family: number }[]>;

/**
 * Gives a `fetch` that holds each request, each redirect and each resolved address to `policy`. A refusal is the
 * `cause` of the `TypeError` that it rejects with. It needs the npm package `undici`, reads a request's body whole
 * before it sends it, and uses no proxy, since a proxy would resolve the names itself.
 *
 * @example
 * const fetch = guardedFetch(new Policy({ "trusted-hosts": ["n8n:5678"] }));
 * await fetch("http://n8n:5678/webhook/1", { method: "POST", body: "{}" });
 */
export function guardedFetch(
  policy: Pick<Policy, "parse" | "checkResolved">,
  resolve: Resolver = (name) => dns.lookup(name, { all: true }),
): Fetch {
  // The socket connects to the addresses that are checked here. There is no second DNS lookup, which could give other ones.
  const lookup: LookupFunction = (name, { all }, done) => {
    resolve(name).then((addresses) => {
      for (const { address } of addresses) policy.checkResolved(name, address);
      if (addresses[0] === undefined) throw new Error("the name has no address");
      return addresses;
    }).then(
      (addresses) => (all ? done(null, addresses) : done(null, addresses[0]!.address, addresses[0]!.family)),
      (error: Error) => done(error, []),
    );
  };

  // This checks each request, redirects included. It is needed because a host such as `10.0.0.1` never reaches the resolver.
  const dispatcher = new undici.Agent({ connect: { lookup } }).compose((dispatch) => (request, handler) => {
    policy.parse(String(request.origin) + request.path);
    return dispatch(request, handler);
  });

  return async (input, init) => {
    try {
      // A `data:` URL never reaches the dispatcher, and neither do a URL's credentials.
      policy.parse(input instanceof Request ? input.url : String(input));
    } catch (cause) {
      throw new TypeError("fetch failed", { cause });
    }
    // undici does not accept the runtime's own `Request` and `FormData`, so it gets plain headers and bytes. Options such as
    // `dispatcher`, which could send the request elsewhere, are not passed on.
    const request = new Request(input, init);
    const { url, method, headers, redirect, integrity } = request;
    const signal = init?.signal ?? (input instanceof Request ? input.signal : null);
    const body = request.body === null ? null : await request.arrayBuffer();
    const response = await undici.fetch(url, { method, headers: [...headers], body, redirect, integrity, signal, dispatcher });
    return response as unknown as Response;
  };
}
