// The dictionaries of https://urlpattern.spec.whatwg.org/#urlpattern-class.

/** A URL or a pattern, component by component. */
export interface URLPatternInit {
  /** The scheme. A colon at its end is ignored. */
  protocol?: string;
  username?: string;
  password?: string;
  hostname?: string;
  port?: string;
  /** The path. A relative one is resolved against `baseURL`. */
  pathname?: string;
  /** The query. A `?` at its start is ignored. */
  search?: string;
  /** The fragment. A `#` at its start is ignored. */
  hash?: string;
  /** A URL that supplies the components before the first one that is given. */
  baseURL?: string;
}

/** A URL or a pattern, as one string or by component. */
export type URLPatternInput = string | URLPatternInit;

/** How a pattern matches. */
export interface URLPatternOptions {
  /** Whether the path, query and fragment match in either case. */
  ignoreCase?: boolean;
}

/** What one component matched. */
export interface URLPatternComponentResult {
  /** The text of each group, still percent-encoded, or `undefined` if it was left out. Unnamed groups count from 0. */
  groups: Record<string, string | undefined>;
  /** The whole component, in canonical form. */
  input: string;
}

/** What each component of a URL matched. */
export interface URLPatternResult {
  /** The arguments that `exec` was given. */
  inputs: URLPatternInput[];
  protocol: URLPatternComponentResult;
  username: URLPatternComponentResult;
  password: URLPatternComponentResult;
  hostname: URLPatternComponentResult;
  port: URLPatternComponentResult;
  pathname: URLPatternComponentResult;
  search: URLPatternComponentResult;
  hash: URLPatternComponentResult;
}

/** The name of one of a URL's eight components. */
export type ComponentName = Exclude<keyof URLPatternInit, "baseURL">;

/** @internal */
export const COMPONENT_NAMES = ["protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"] as const;

/** @internal */
export const HOSTNAME = 3;
/** @internal */
export const PATHNAME = 5;

/**
 * A value for each component, in the order of `COMPONENT_NAMES`.
 * @internal
 */
export type PerComponent<T> = readonly [
  protocol: T, username: T, password: T, hostname: T, port: T, pathname: T, search: T, hash: T,
];

/**
 * The components of a URL to match. They are canonical, so they hold only printable ASCII.
 * @internal
 */
export type Texts = PerComponent<string>;
