// What is timed. Each function handles one line of a corpus, and returns a number that depends on its work.

/** @typedef {{ URL: typeof URL, URLSearchParams: typeof URLSearchParams }} Library */

/** @param {URL} url */
const threeGetters = (url) => url.hostname.length + url.pathname.length + url.search.length;

/** Ways to spoil a URL: with no scheme, with a space in its host, and with a port that is too large. @type {((line: string) => string)[]} */
const INVALID = [(line) => line.replace(/^\w+:\/\//, ""), (line) => line.replace(".", " ."), (line) => line.replace(/(\w)(\/|$)/, "$1:70000$2")];

/**
 * @param {Library} library
 * @param {(name: string) => string[]} slices The lines of a corpus, as slices of its text.
 * @returns {Record<string, () => { items: any[], run: (item: any) => number }>}
 */
export function workloads({ URL, URLSearchParams }, slices) {
  // A string of its own, as a server gets it. A slice is UTF-16 if any of its file is not Latin-1.
  const corpus = (/** @type {string} */ name) => slices(name).map((line) => Buffer.from(line).toString());
  const web = () => corpus("web.txt").filter((line) => globalThis.URL.canParse(line));
  const links = (name = "relative.tsv") => corpus(name).map((line) => line.split("\t"));
  const queries = () => web().map((line) => new globalThis.URL(line).search).filter(Boolean);
  /** @param {string[]} items */
  const parsing = (items) => ({ items, run: (/** @type {string} */ line) => threeGetters(new URL(line)) });
  /** @param {string[][]} items */
  const resolving = (items) => ({ items, run: (/** @type {[string, string]} */ [base, link]) => new URL(link, base).href.length });

  return {
    "parse + 3 getters, web.txt": () => parsing(web()),
    "the same, as slices of a UTF-16 file": () => parsing(slices("web.txt").filter((line) => globalThis.URL.canParse(line))),
    "parse + 3 getters, unicode-paths.txt": () => parsing(corpus("unicode-paths.txt")),
    "parse + 3 getters, idn.txt": () => parsing(corpus("idn.txt").filter((line) => globalThis.URL.canParse(line))),
    "parse + 3 getters, files.txt": () => parsing(corpus("files.txt")),
    "an invalid URL that throws": () => ({
      items: web().flatMap((line, index) => (index % 16 === 0 ? INVALID.map((spoil) => spoil(line)) : [])).filter((line) => !globalThis.URL.canParse(line)),
      run(line) {
        try {
          return -new URL(line).href.length;
        } catch (error) {
          return /** @type {Error} */ (error).message.length;
        }
      },
    }),
    "canParse": () => ({ items: web(), run: (line) => +URL.canParse(line) }),
    "resolve, page by page": () => resolving(links()),
    "resolve, links with ../": () => resolving(links("relative-dots.tsv")),
    "resolve, a new base each time": () => resolving(links().map(([base, link = ""], index) => [`${base}?${index}`, link])),
    "resolve against file:, a new base": () => resolving(corpus("files.txt").map((base) => [base, "../lib/a.js"])),
    "parse + host + href": () => ({
      items: web(),
      run(line) {
        const url = new URL(line);
        url.host = "example.org:8443";
        return url.href.length;
      },
    }),
    "parse + pathname + href": () => ({
      items: web(),
      run(line) {
        const url = new URL(line);
        url.pathname = "/café au lait/menu";
        return url.href.length;
      },
    }),
    "parse + 3 setters": () => ({
      items: web(),
      run: (line) => Object.assign(new URL(line), { hostname: "example.org", pathname: "/a/b", hash: "top" }).href.length,
    }),
    "search params: parse + get": () => ({ items: queries(), run: (query) => +(new URLSearchParams(query).get("id") === null) }),
    "search params: serialize": () => ({
      items: queries().map((query) => [...new URLSearchParams(query)]),
      run: (pairs) => new URLSearchParams(pairs).toString().length,
    }),
    "parse + searchParams.set + href": () => ({
      items: web(),
      run(line) {
        const url = new URL(line);
        url.searchParams.set("q", "a b");
        return url.href.length;
      },
    }),
  };
}
