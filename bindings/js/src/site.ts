// The entry `whurl/site`, with the Public Suffix List, private domains included. Each function throws an
// `InvalidURLError` if its URL does not parse.

import site from "#wasm/site";
import { runJob } from "./job.js";
import type { URLLike } from "./webidl.js";

/**
 * The public suffix of the URL's host, or `null` if the host is no domain.
 *
 * @example
 * publicSuffixOf("https://www.example.co.uk/"); // "co.uk"
 * @see https://url.spec.whatwg.org/#host-public-suffix
 */
export function publicSuffixOf(url: URLLike): string | null {
  return runJob(site, "publicSuffix", url);
}

/**
 * The public suffix of the URL's host and the label before it, or `null` if there are not both.
 *
 * @example
 * registrableDomainOf("https://www.example.co.uk/"); // "example.co.uk"
 * @see https://url.spec.whatwg.org/#host-registrable-domain
 */
export function registrableDomainOf(url: URLLike): string | null {
  return runJob(site, "registrableDomain", url);
}

/**
 * A key that groups URLs of any scheme by who runs them: the registrable domain, or else the host. It is `null` if the URL
 * has no host.
 *
 * @example
 * siteOf("ssh://Git.Example.co.uk"); // "example.co.uk"
 */
export function siteOf(url: URLLike): string | null {
  return runJob(site, "site", url);
}
