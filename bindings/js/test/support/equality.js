// Pairs of objects that a test runner must find equal, and pairs that it must tell apart.

function equalityCases({ URL, URLSearchParams }) {
  const edited = (href, edit) => {
    const url = new URL(href);
    edit(url);
    return url;
  };
  const params = (init) => new URLSearchParams(init);
  const plain = (query = "a=1") => new URL(`https://a.test/?${query}`);
  const frozen = (edit) => edited("https://a.test/?a=1", (url) => edit(Object.freeze(url)));
  // Each case is a function, so that no comparison gets objects that another has read.
  const equal = {
    "two spellings": () => [new URL("HTTPS://a.test:443"), new URL("..", "https://a.test/b/")],
    "parse and the constructor": () => [URL.parse("https://a.test/?a=1"), plain()],
    "a read of searchParams": () => [edited("https://a.test/?a=1", (url) => url.searchParams.size), plain()],
    "setters": () => [edited("http://b.test/x", (url) => Object.assign(url, { protocol: "https", host: "a.test", pathname: "", search: "a=1" })), plain()],
    "the href setter": () => [edited("a:b", (url) => (url.href = "https://a.test/?a=1")), plain()],
    "an append that was never read": () => [edited("https://a.test", (url) => url.searchParams.append("a", "1")), plain()],
    "a setter after an append": () => [edited("https://a.test", (url) => (url.searchParams.append("b", "2"), (url.search = "a=1"))), plain()],
    "a long value, deleted": () => [edited(`https://a.test/?a=1&b=${"x".repeat(5000)}`, (url) => url.searchParams.delete("b")), plain()],
    "edits to frozen URLs": () => [frozen((url) => url.searchParams.set("a", "2")), frozen((url) => (url.search = "a=2"))],
    "parameters from a string and a record": () => [params("?a=%31&b=c+d"), params({ a: "1", b: "c d" })],
    "a URL's parameters and free ones": () => [plain().searchParams, params("a=1")],
    "parameters after the search setter": () => [edited("a:?b", (url) => (url.searchParams.sort(), (url.search = "a=1"))).searchParams, params("a=1")],
    "serialized parameters": () => [edited("a:?a=1", (url) => `${url.searchParams}`).searchParams, params("a=1")],
  };
  const different = {
    "two URLs": () => [new URL("https://a.test/"), new URL("http://b.test/x")],
    "an empty fragment": () => [new URL("https://a.test/"), new URL("https://a.test/#")],
    "two spellings of one parameter": () => [plain("a=%20"), plain("a=+")],
    "a setter": () => [edited("https://a.test/?a=1", (url) => (url.port = "1")), plain()],
    "an append that was never read": () => [edited("https://a.test/?a=1", (url) => url.searchParams.append("b", "2")), plain()],
    "a setter on a frozen URL": () => [frozen((url) => (url.hash = "x")), plain()],
    "URLs inside other values": () => [{ links: [plain()] }, { links: [plain("a=2")] }],
    "parameter values": () => [params("a=1"), params("a=2")],
    "parameter order": () => [params("a=1&b=2"), params("b=2&a=1")],
    "two URLs' parameters": () => [plain().searchParams, plain("a=2").searchParams],
    "parameters after a delete": () => [edited("a:?a=1", (url) => url.searchParams.delete("a")).searchParams, params("a=1")],
  };
  return { equal, different };
}

/** Declares a test for each case. A comparison is a function of two values that throws unless they are equal. */
export function testEquality(test, library, comparisons) {
  const passes = (compare, [a, b]) => {
    try {
      compare(a, b);
      return true;
    } catch (error) {
      // A runner that fails while it describes the difference has not compared anything.
      if (error.name === "TypeError") throw error;
      return false;
    }
  };
  for (const [verdict, cases] of Object.entries(equalityCases(library))) {
    for (const [name, makePair] of Object.entries(cases)) {
      test(`${verdict}: ${name}`, () => {
        for (const [comparison, compare] of Object.entries(comparisons)) {
          for (const pair of [makePair(), makePair().reverse()]) {
            if (passes(compare, pair) !== (verdict === "equal")) throw new Error(`${comparison} gave the wrong verdict`);
          }
        }
      });
    }
  }
}
