// A dispatcher for undici's `fetch` and `request` that goes only where a policy allows.

import dns from "node:dns/promises";
import { Agent } from "undici";

/**
 * Do not use it with a `ProxyAgent`: the proxy would resolve the names itself, and no address would be checked.
 *
 * @param {Pick<import("../dist/types/rules.js").Policy, "parse" | "checkAddress">} policy
 * @param {(name: string) => Promise<import("node:dns").LookupAddress[]>} resolve
 */
export function guard(policy, resolve = (name) => dns.lookup(name, { all: true })) {
  /** The socket connects to the very addresses that this has checked, so a second answer cannot slip by. @param {string} name */
  async function resolveChecked(name) {
    const addresses = await resolve(name);
    for (const { address } of addresses) policy.checkAddress(address);
    return addresses;
  }
  /** With `autoSelectFamily`, a socket asks for all addresses. @type {import("node:net").LookupFunction} */
  const lookup = (name, _, done) => void resolveChecked(name).then((all) => done(null, all), (error) => done(error, []));

  // Each request passes here, and so does each redirect. A literal address never reaches the resolver, so only this sees it.
  return new Agent({ autoSelectFamily: true, connect: { lookup } }).compose((dispatch) => (request, handler) => {
    policy.parse(new URL(String(request.origin)).origin + request.path);
    return dispatch(request, handler);
  });
}
