import { Setter } from "../generated/facts.js";
import { CONTENT } from "./comparison.js";
import * as core from "./core.js";
import { Failure } from "./failure.js";
import { FormList, type Pair, parseForm } from "./form.js";
import {
  type AroundQuery, type Parsed, aroundQuery, hostOf, hostnameOf, hrefWithForm, passwordOf, pathOf, portOf, protocolOf, queryOf, usernameOf,
} from "./parsed.js";
import { HARMLESS_LENGTH, copyOf } from "./retention.js";
import { type URLSearchParams, searchParamsSharing } from "./search-params.js";
import { setBySplicing } from "./splice.js";
import { type URLLike, defineInterface, isObject, requireArguments, toDOMString, toOptionalDOMString } from "./webidl.js";

/** `URL.parse` passes this as the constructor's first argument, to say that the second is parsed already. */
const PARSED = Symbol();

/** @see https://url.spec.whatwg.org/#api-url-parser */
function parseArguments(url: unknown, base: unknown): Parsed | Failure {
  return core.parse(toDOMString(url), toOptionalDOMString(base));
}

function orThrow(result: Parsed | Failure): Parsed {
  if (result instanceof Failure) throw result.toError();
  return result;
}

function afterSetter(url: Parsed, setter: Setter, value: string): Parsed {
  return setBySplicing(url, setter, value) ?? core.set(url.href, setter, value);
}

function pairsOf(url: Parsed): Pair[] {
  const query = queryOf(url) ?? "";
  // The pairs are slices of the query, and would keep a long href alive after an edit.
  return parseForm(url.href.length > HARMLESS_LENGTH ? copyOf(query) : query);
}

/** @internal */
export let isURL: (value: unknown) => value is URL;

/**
 * A parsed URL. Setters other than `href` ignore a value that they cannot use.
 *
 * Deep comparisons see its content through one own property, under a symbol, which also shows in a snapshot of a
 * `URLSearchParams`. Two matchers skip symbols: Vitest's `toMatchObject` cannot tell two URLs apart, as with Node's own class,
 * and the legacy `assert.deepEqual` cannot tell two `URLSearchParams` apart.
 *
 * A URL keeps its input if that is canonical, and a `URLSearchParams` its string, since a copy would make a parse over a third
 * slower. If the input is a slice of a large page, the engine then keeps the page alive. To keep such a URL for long, make it
 * from `structuredClone(link)`.
 *
 * @example
 * const url = new URL("../b c?q=1", "https://Bücher.example:443/a/");
 * url.href; // "https://xn--bcher-kva.example/b%20c?q=1"
 * @see https://url.spec.whatwg.org/#url-class
 */
export class URL {
  #url: Parsed;
  #list: FormList | null = null;
  #searchParams: URLSearchParams | null = null;
  /** The href's text around the query. It is kept between edits of `searchParams`, so that many appends take linear time. */
  #aroundQuery: AroundQuery | null = null;
  /** @internal */
  declare [CONTENT]: { href: string };

  static {
    isURL = (value): value is URL => isObject(value) && #url in value;
  }

  /** @throws An `InvalidURLError` if `url` or `base` does not parse. */
  constructor(url: URLLike, base: URLLike | undefined = undefined) {
    requireArguments(arguments.length, 1, "new URL");
    this.#url = (url as unknown) === PARSED ? (base as Parsed) : orThrow(parseArguments(url, base));
    this[CONTENT] = { href: this.#url.href };
  }

  /** Like the constructor, but gives `null` where that throws. */
  static parse(url: URLLike, base: URLLike | undefined = undefined): URL | null {
    requireArguments(arguments.length, 1, "URL.parse");
    const result = parseArguments(url, base);
    return result instanceof Failure ? null : new URL(PARSED as never, result);
  }

  /** Whether the constructor would succeed. */
  static canParse(url: URLLike, base: URLLike | undefined = undefined): boolean {
    requireArguments(arguments.length, 1, "URL.canParse");
    return core.canParse(toDOMString(url), toOptionalDOMString(base));
  }

  /** The serialization. Setting it to an invalid URL throws an `InvalidURLError`. */
  get href(): string {
    return this.#url.href;
  }

  set href(value: URLLike) {
    this.#checkReceiver();
    this.#replaceWithQuery(orThrow(core.parse(toDOMString(value))));
  }

  /** The serialized origin, or `"null"` for an opaque one. */
  get origin(): string {
    const protocol = protocolOf(this.#url);
    if (protocol === "blob:") return core.origin(this.#url.href.slice(0, this.#url.pathEnd));
    const schemeAndHost = `${protocol}//${hostOf(this.#url)}`;
    // An HTTP(S) origin is just the scheme, host and port, which saves a call. The module handles other schemes.
    return protocol === "https:" || protocol === "http:" ? schemeAndHost : core.origin(schemeAndHost);
  }

  /** The scheme and its colon. */
  get protocol(): string {
    return protocolOf(this.#url);
  }

  set protocol(value: string) {
    this.#set(Setter.Protocol, value);
  }

  /** The username, percent-encoded. */
  get username(): string {
    return usernameOf(this.#url);
  }

  set username(value: string) {
    this.#set(Setter.Username, value);
  }

  /** The password, percent-encoded. */
  get password(): string {
    return passwordOf(this.#url);
  }

  set password(value: string) {
    this.#set(Setter.Password, value);
  }

  /** The host, and the port if there is one. */
  get host(): string {
    return hostOf(this.#url);
  }

  set host(value: string) {
    this.#set(Setter.Host, value);
  }

  /** The host alone. */
  get hostname(): string {
    return hostnameOf(this.#url);
  }

  set hostname(value: string) {
    this.#set(Setter.Hostname, value);
  }

  /** The port's digits; empty for the scheme's default. */
  get port(): string {
    return portOf(this.#url);
  }

  set port(value: string) {
    this.#set(Setter.Port, value);
  }

  /** The serialized path. */
  get pathname(): string {
    return pathOf(this.#url);
  }

  set pathname(value: string) {
    this.#set(Setter.Pathname, value);
  }

  /** The query and its `?`, unless the query is empty. */
  get search(): string {
    const { href, pathEnd, queryEnd } = this.#url;
    return queryEnd - pathEnd > 1 ? href.slice(pathEnd, queryEnd) : "";
  }

  set search(value: string) {
    this.#checkReceiver();
    const search = toDOMString(value);
    this.#replaceWithQuery(afterSetter(this.#url, Setter.Search, search));
  }

  /** The query as names and values. It is always the same object, and edits go both ways. */
  get searchParams(): URLSearchParams {
    if (this.#searchParams === null) {
      this.#list = new FormList(pairsOf(this.#url), {
        lengthAroundQuery: () => this.#url.href.length - (this.#url.queryEnd - this.#url.pathEnd) + "?".length,
        writeQuery: (form) => this.#writeQuery(form),
      });
      this.#searchParams = searchParamsSharing(this.#list);
    }
    return this.#searchParams;
  }

  /** The fragment and its `#`, unless the fragment is empty. */
  get hash(): string {
    const { href, queryEnd } = this.#url;
    return href.length - queryEnd > 1 ? href.slice(queryEnd) : "";
  }

  set hash(value: string) {
    this.#set(Setter.Hash, value);
  }

  /** The same as `href`. */
  toJSON(): string {
    return this.#url.href;
  }

  /** The same as `href`. */
  toString(): string {
    return this.#url.href;
  }

  /** Calling any private method throws if `this` is not a `URL`. Web IDL wants that check before arguments are converted. */
  #checkReceiver(): void {}

  #set(setter: Setter, value: unknown): void {
    // Convert the value before reading the URL, because the value's `toString` can edit this URL.
    const text = toDOMString(value);
    this.#replace(afterSetter(this.#url, setter, text));
  }

  #replace(url: Parsed): void {
    this[CONTENT].href = url.href;
    this.#url = url;
    this.#aroundQuery = null;
  }

  /** Replaces the URL, and fills `searchParams` from the new query. What can throw comes before any change. */
  #replaceWithQuery(url: Parsed): void {
    const pairs = this.#list && pairsOf(url);
    this.#replace(url);
    if (pairs) this.#list?.reset(pairs);
  }

  #writeQuery(form: string): void {
    const url = this.#url;
    const around = (this.#aroundQuery ??= aroundQuery(url));
    const href = hrefWithForm(around, form);
    url.href = this[CONTENT].href = href;
    url.sliceSource = around.before;
    url.queryEnd = href.length - around.after.length;
  }
}

defineInterface(URL, "URL", (url, show) => {
  const { href, origin, protocol, username, password, host, hostname, port, pathname, search, searchParams, hash } = url;
  return show({ href, origin, protocol, username, password, host, hostname, port, pathname, search, searchParams, hash });
});
