// What the library offers beyond the standard's classes. Each function is a thin call into `jobs.rs`.

import tools from "#wasm/tools";
import { canParse, failureOf } from "./core.js";
import { domainToASCII } from "./domain.js";
import { Failure } from "./failure.js";
import { withInstance } from "./instance.js";
import { runCall, runJob } from "./job.js";
import { type URLLike, isObject, toDOMString, toUSVString } from "./webidl.js";

/** Further steps for {@link normalizeURL}. Each can make a URL that a server answers differently. */
export interface NormalizeOptions {
  /** Removes the pairs of the query whose decoded names match one of these, in which `*` is any text and `\*` a star. */
  dropKeys?: readonly string[];
  /** Sorts the query by name. Unlike `searchParams.sort()`, it keeps the bytes of each pair. */
  sortQuery?: boolean;
  /** Removes a `?` that has nothing after it. */
  dropEmptyQuery?: boolean;
  /** Removes the fragment. */
  dropFragment?: boolean;
  /** Removes the dot at the end of a host such as `example.com.`. */
  dropFinalDot?: boolean;
  /** Also decodes characters such as `|`, `(` and `[` where they are no delimiters. `%2F` and `%2B` always stay. */
  decodeNonDelimiters?: boolean;
  /** Writes `%20` in the query as `+`. */
  spaceAsPlus?: boolean;
  /** Removes each `&` that is not between two pairs. */
  dropStrayAmpersands?: boolean;
  /** Removes the slash at the end of a path such as `/docs/`. */
  dropFinalSlash?: boolean;
  /** Removes `www.` from the start of a host, if that leaves two labels or more. */
  dropWww?: boolean;
  /** Removes the username and the password. */
  dropCredentials?: boolean;
  /** Puts the host of a scheme such as `ssh` in lower case, as all others are. */
  lowercaseHost?: boolean;
  /** Writes the scheme `http` as `https`, so that the two count as the same. */
  httpAsHttps?: boolean;
  /**
   * Takes every step but `sortQuery`, `dropKeys` and `httpAsHttps`, unless that step is set to `false`. It keeps a fragment that
   * starts with `#/` or `#!`, which names a page of an application.
   */
  loose?: boolean;
}

const STEPS = [
  "loose", "sortQuery", "dropEmptyQuery", "dropFragment", "dropFinalDot", "decodeNonDelimiters", "spaceAsPlus", "dropStrayAmpersands",
  "dropFinalSlash", "dropWww", "dropCredentials", "lowercaseHost", "httpAsHttps",
] as const;

/** Copies a list of key patterns. A lone string is refused: "utm_*" would be split into characters, and `*` matches every key. */
function toKeys(keys: readonly string[], option: string): string[] {
  const list = typeof keys === "string" ? null : Array.from(keys);
  if (!list?.every((key) => typeof key === "string")) throw new TypeError(`${option} must be an array of strings`);
  return list;
}

/** Throws if `options` has a key that is not in `names`, so that a misspelt option is not silently ignored. */
function checkOptions(options: object, argument: string, names: readonly string[]): void {
  if (!isObject(options)) throw new TypeError(`${argument} must be an object`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw new TypeError(`the ${argument} are ${names.join(", ")}, and not ${JSON.stringify(unknown)}`);
}

/**
 * Gives the URL's href with its escapes in normal form, as a key for comparing and de-duplicating. That keeps its
 * meaning: letters, digits, `-`, `.`, `_` and `~` are decoded, and other escapes are put in upper case.
 *
 * @example
 * normalizeURL("https://example.com/%7eme?utm_id=1&b&a", { dropKeys: ["utm_*"], sortQuery: true }); // "https://example.com/~me?a&b"
 * @throws An `InvalidURLError` if `url` does not parse.
 * @see https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2
 */
export function normalizeURL(url: URLLike, options: NormalizeOptions = {}): string {
  // In `urls.map(normalizeURL)`, the second argument is an index.
  if (typeof options !== "number") checkOptions(options, "options", [...STEPS, "dropKeys"]);
  const steps = STEPS.filter((step) => options[step] !== undefined).map((step) => `${step}=${!!options[step]}`);
  return runJob(tools, "normalize", url, [steps.join(" "), ...toKeys(options.dropKeys ?? [], "dropKeys")])!;
}

/** What a name gets in a query. An array gives a pair for each item, and `undefined` or `null` gives none. */
export type QueryValue = string | number | bigint | boolean | null | undefined | readonly QueryValue[];

/** The edits of {@link editQuery}, which are made in this order. */
export interface QueryEdits {
  /** Removes the pairs whose decoded names match one of these, in which `*` is any text and `\*` a star. */
  remove?: readonly string[];
  /** For each name, gives the first pair the value and removes the others, or else appends one. With no value, it removes them all. */
  set?: Readonly<Record<string, QueryValue>>;
  /** Adds these pairs at the end. */
  append?: Iterable<readonly [string, QueryValue]> | Readonly<Record<string, QueryValue>>;
  /** Whether a space in a new name or value becomes `+`, as in a form, or else `%20`. It is `true` by default. */
  spaceAsPlus?: boolean;
}

/**
 * Gives the URL's href with its query edited. Unlike `searchParams`, it keeps the bytes of all other pairs. A relative
 * link such as `/a?b=1` is edited as by {@link Link}.
 *
 * @example
 * editQuery("https://example.com/?a=~&b=x%20y&utm_id=1", { remove: ["utm_*"], set: { page: "2" } }); // "https://example.com/?a=~&b=x%20y&page=2"
 * @throws An `InvalidURLError` if `url` does not parse.
 */
export function editQuery(url: URLLike, edits: QueryEdits): string {
  const list = argumentsFor(edits);
  return typeof url === "string" && !canParse(url, undefined) ? runOnLink(url, "editQuery", list)[0]! : runJob(tools, "editQuery", url, list)!;
}

/** The name of each pair in `init`, with its values. */
function entriesOf(init: object, option: string): [string, string[]][] {
  if (!isObject(init)) throw new TypeError(`${option} must be an object or a list of pairs`);
  const pairs = Symbol.iterator in init ? Array.from(init as Iterable<unknown>) : Object.entries(init);
  return pairs.map((pair) => {
    if (!Array.isArray(pair) || pair.length !== 2) throw new TypeError(`each pair of ${option} must be an array of one name and one value`);
    const [name, value] = pair as unknown[];
    const values = [value].flat(Infinity).filter((one) => one !== undefined && one !== null);
    if (values.some((one) => isObject(one) && (one.toString ?? Object.prototype.toString) === Object.prototype.toString)) {
      throw new TypeError(`in ${option}, the value of ${JSON.stringify(name)} is an object, which a query cannot hold`);
    }
    return [toUSVString(name), values.map(toUSVString)];
  });
}

/**
 * The edits as `query.rs` takes them.
 * @internal
 */
export function argumentsFor(edits: QueryEdits): string[] {
  checkOptions(edits, "edits", ["remove", "set", "append", "spaceAsPlus"]);
  const { remove = [], set = {}, append = {}, spaceAsPlus = true } = edits;
  // A list of pairs can have a name several times.
  const newValues = new Map<string, string[]>();
  for (const [name, values] of entriesOf(set, "set")) {
    if (!newValues.has(name)) newValues.set(name, []);
    values.forEach((value) => newValues.get(name)!.push(value));
  }
  const appended = (name: string, values: string[]) => values.flatMap((value) => ["append", name, value]);
  return [
    "spaceAsPlus", "", `${!!spaceAsPlus}`,
    ...toKeys(remove, "remove").flatMap((pattern) => ["remove", pattern, ""]),
    ...[...newValues].flatMap(([name, [first, ...rest]]) => (first === undefined ? ["unset", name, ""] : ["set", name, first, ...appended(name, rest)])),
    ...entriesOf(append, "append").flatMap(([name, values]) => appended(name, values)),
  ];
}

/**
 * Makes an edit of `link.rs`, and gives the text, the kind and the parts of the result.
 * @internal
 */
export function runOnLink(text: string, edit: string, list: string[]): (string | null)[] {
  const result = runCall(tools, "link", [text, edit, ...list]);
  if (typeof result === "string") return result.split("&", 10).map((part) => (part === "" ? null : decodeURIComponent(part.slice(1))));
  const anyBase = "https://h/";
  if (!canParse(text, anyBase)) throw failureOf(text, anyBase).toError();
  const diagnosis = { ...result[0]!, hint: result[0]!.hint?.replace("set_relative_path", "setRelativePath") ?? null };
  throw new Failure(() => ({ diagnosis, isInBase: false })).toError();
}

/**
 * Gives a relative link that leads from `base` to `target`, or `null` if there is none, as from one scheme to another.
 *
 * @example
 * makeRelative("https://example.com/a/b", "https://example.com/c?d"); // "../c?d"
 * @throws An `InvalidURLError` if either does not parse.
 */
export function makeRelative(base: URLLike, target: URLLike): string | null {
  const [from, to] = [toDOMString(base), toDOMString(target)];
  const link = runJob(tools, "makeRelative", from, [to]);
  if (link === null && !canParse(to, undefined)) throw failureOf(to, undefined).toError();
  return link;
}

/**
 * Checks where a stranger wants to be sent, as with the `?next=` of a login page. It resolves `next` against `page`, and
 * gives the path, query and fragment for a `Location` header. No browser can read that as another host. It gives `null`
 * if `next` is missing, does not parse, or leads to another origin.
 *
 * @example
 * sameOriginLocation("https://example.com/login", "account?tab=2"); // "/account?tab=2"
 * sameOriginLocation("https://example.com/login", "//evil.example"); // null
 * @throws An `InvalidURLError` if `page` does not parse.
 */
export function sameOriginLocation(page: URLLike, next: URLLike | null | undefined): string | null {
  return runJob(tools, "sameOriginLocation", page, next === null || next === undefined ? [] : [toDOMString(next)]);
}

/**
 * Gives the URL for a log, with `***` in place of its credentials, the values in its query, its fragment and an opaque path.
 * Text that does not parse is not an error, and is hidden in the same way.
 *
 * @example
 * redactURL("https://me:secret@example.com/feed?token=abc"); // "https://***@example.com/feed?token=***"
 * redactURL("/cb?token=abc"); // "/cb?token=***"
 */
export function redactURL(url: URLLike): string {
  const text = toDOMString(url);
  return withInstance(tools, (exchange) => {
    exchange.wasm.redacted(exchange.write(text));
    return exchange.readText();
  });
}

/**
 * The kind of address that a host is, by IANA's registries. Later versions may add scopes, so allow those you want and refuse all
 * others.
 */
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
  return runJob(tools, "scope", urlOfAddress(text) ?? text) as Scope;
}

/**
 * Wraps text that looks like an IP address in a URL, so that the module can parse it: `::1` gives `ws://[::1]`. Other text gives
 * `null`.
 * @internal
 */
export function urlOfAddress(text: string): string | null {
  const ipv6 = /^\[?([\da-f]*:[\da-f]*:[\da-f:.]*)(?:\]|%[^%]*)?$/i.exec(text)?.[1];
  return ipv6 !== undefined ? `ws://[${ipv6}]` : /^\d[\d.]*$/.test(text) ? `ws://${text}` : null;
}

/**
 * Converts a domain to Unicode, for people to read. An invalid domain comes back as it is. Any other is
 * normalized as in a URL, so it is in lowercase even if its Punycode does not decode.
 *
 * @example
 * domainToUnicode("xn--fa-hia.example"); // "faß.example"
 * @see https://url.spec.whatwg.org/#concept-domain-to-unicode
 */
export function domainToUnicode(domain: string): string {
  const text = toDOMString(domain);
  const host = domainToASCII(text);
  return host === "" ? text : runJob(tools, "hostToUnicode", `ws://${host}`)!;
}
