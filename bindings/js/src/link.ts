// Links as they were written. `link.rs` is the other side.

import { type QueryEdits, argumentsFor, runOnLink } from "./jobs.js";
import { URL } from "./url.js";
import { type URLLike, defineInspection, toUSVString } from "./webidl.js";

/** How a link starts, in this order: with a scheme, `//h/a`, `/a`, `a` or nothing, `?a`, `#a`. Earlier components come from the base. */
export type LinkKind = "absolute" | "authority" | "root" | "path" | "query" | "fragment";

/**
 * A link as it was written, absolute or relative. It is read as the parser reads it against an `https:` base, and keeps every
 * byte that an edit does not name. Each part is given without its delimiter, and is `null` if it is absent.
 *
 * Editing a link and then resolving it gives the same URL as resolving it first. A refused edit throws an `InvalidURLError` and
 * changes nothing. Its `kind` is `"base-required"` if the result depends on the base, as when adding a pair to `#top`.
 *
 * @example
 * const link = new Link("../a b?utm_source=x&q=%7e#top");
 * link.editQuery({ remove: ["utm_*"] }).href; // "../a b?q=%7e#top"
 */
export class Link {
  /** The text, the kind and the parts. It is a plain property, so that test runners can compare two links. */
  private parts: (string | null)[] = [];

  /** @throws An `InvalidURLError` where the parser fails against an `https:` base. */
  constructor(text: URLLike | Link) {
    this.#run(toUSVString(text), "", []);
  }

  #run(text: string, edit: string, list: string[]): this {
    this.parts = runOnLink(text, edit, list);
    return this;
  }

  #set(edit: string, value: string | null): this {
    // Converting the value can run code that edits this link, so that comes before `href` is read.
    const list = value === null ? [] : [toUSVString(value)];
    return this.#run(this.href, edit, list);
  }

  /** All of the text. */
  get href(): string { return this.parts[0]!; }
  get kind(): LinkKind { return this.parts[1] as LinkKind; }

  /** The scheme as the parser reads it: in lower case, and with no tab or newline. */
  get scheme(): string | null { return this.parts[2] ?? null; }
  set scheme(value: string) { this.#set("scheme", value); }
  get username(): string { return this.parts[3]!; }
  set username(value: string) { this.#set("username", value); }
  get password(): string | null { return this.parts[4] ?? null; }
  set password(value: string | null) { this.#set("password", value); }
  /** The host, without the port. */
  get host(): string | null { return this.parts[5] ?? null; }
  set host(value: string | null) { this.#set("host", value); }

  get port(): string | null { return this.parts[6] ?? null; }
  set port(value: string | number | null) {
    const digits = toUSVString(value ?? "");
    if (!/^\d*$/.test(digits) || Number(digits) > 0xffff) throw new TypeError("a port must be a number from 0 to 65535, or null");
    this.#set("port", digits);
  }

  /** Setting it gives a path from the root, as a URL's `pathname` does. See {@link setRelativePath}. */
  get path(): string { return this.parts[7]!; }
  set path(value: string) { this.#set("path", value); }
  get query(): string | null { return this.parts[8] ?? null; }
  set query(value: string | null) { this.#set("query", value); }
  get fragment(): string | null { return this.parts[9] ?? null; }
  set fragment(value: string | null) { this.#set("fragment", value); }

  /** Sets a path that can be relative, if the link has no host. A path of `a:b` is written `./a:b`. */
  setRelativePath(path: string): this {
    return this.#set("relativePath", path);
  }

  /** Makes the edits that the function `editQuery` does. Removing the last pair of `?a=1` leaves `?`. */
  editQuery(edits: QueryEdits): this {
    const list = argumentsFor(edits);
    return this.#run(this.href, "editQuery", list);
  }

  /** Resolves `other` against this link, and gives a new link: `a/b/` and `../c` give `a/c`. */
  join(other: URLLike | Link): Link {
    const text = toUSVString(other);
    return new Link(this).#set("join", text);
  }

  /** The URL that this link leads to from `base`. */
  resolve(base: URLLike): URL {
    return new URL(this.href, base);
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

defineInspection(Link, "Link", (link, show) => {
  const { href, kind, scheme, username, password, host, port, path, query, fragment } = link;
  return show({ href, kind, scheme, username, password, host, port, path, query, fragment });
});
