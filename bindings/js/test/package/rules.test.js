import assert from "node:assert/strict";
import { test } from "node:test";
import { URLPattern, URLPatternSet } from "whurl/pattern";
import { Rewrite, diagnosePattern, fillPathname, fillURL, strict } from "whurl/rules";

test("a rule rewrites a URL or a request, and is checked when it is made", () => {
  const rule = new Rewrite("/old/*", "/*");
  assert.equal(rule.apply("https://h.test/old/a//b%20c%ff?q=~#f"), "https://h.test/a//b%20c%ff?q=~#f");
  assert.deepEqual(["/old/a?q", "/old//other.test", "/other", "*"].map((target) => rule.location(target)), ["/a?q", "/.//other.test", null, null]);
  const byHost = new Rewrite(new URLPattern("https://:shop.test/A/:id(\\d+)", { ignoreCase: true }), "/:shop/:id");
  assert.deepEqual([byHost.location("/a/1", "Books.test"), byHost.location("/a/1")], ["/books/1", null]);
  assert.throws(() => new Rewrite("/old/:id", "/new/:name"), { kind: "unknown-group", message: /`name`/ });
  assert.throws(() => new Rewrite("/é/{", "/"), { kind: "unclosed-brace", offset: 3 });
  assert.throws(() => new Rewrite("/a*", "/*").apply("https://h.test/a.."), { kind: "dot-segment" });
  assert.throws(() => rule.apply("/old/a"), { code: "ERR_INVALID_URL" });
});

test("a pattern is filled with values as data", () => {
  assert.equal(fillPathname("/bands/:name/:path*", { name: "AC/DC", path: ["a", "b c"] }), "/bands/AC%2FDC/a/b%20c");
  assert.equal(fillPathname({ pathname: "/a/:b?" }, { b: undefined }), "/a");
  assert.equal(fillURL(new URLPattern("https://:shop.test/:page"), { shop: "Bücher", page: 2 }), "https://xn--bcher-kva.test/2");
  assert.throws(() => fillPathname("/:a", { a: ".." }), { kind: "dot-segment" });
  assert.throws(() => fillPathname({ path: "/:a" }, {}), /"path" is no component/);
});

test("a pattern that misleads has a warning, which strict throws", () => {
  const [{ severity, kind, offset, hint }] = diagnosePattern("/é😀/{id}");
  assert.deepEqual([severity, kind, offset, hint], ["warning", "braces-around-name", 5, "for a group, write `:id`"]);
  assert.throws(() => strict("https://192.168.1.*"), { kind: "partial-address", offset: 8 });
  assert.equal(strict("https://*.example.com"), "https://*.example.com");
});

test("the constructor marks the character that the library marks, with the same cause", () => {
  const base = "https://h.test/";
  for (const [text, from] of [
    ["/users/:", ":"], ["{/b}\\:ab", ":ab"], ["/at/12:30", ":30"], ["/v1/jobs\\:cancel", ":cancel"], ["https://exa mple.com/:id", " mple.com/:id"],
    ["https://h:99999/:id", "99999/:id"], ["/:p([^/]+)", "/]+)"], ["/([a-z0-9-]+)", "-]+)"], ["/(?<id>\\d+)", "?<id>\\d+)"], ["/(?:a)", "?:a)"],
  ]) {
    const [{ severity, kind, offset, message, hint }] = diagnosePattern(text, base);
    assert.deepEqual([severity, text.slice(offset)], ["error", from]);
    const words = [message.replace(/^in the \w+, /, ""), hint].filter(Boolean).join("; ");
    assert.throws(() => new URLPattern(text, base), (error) => error.kind === kind && error.offset === offset && error.message.includes(words), text);
  }
});

test("a set takes a route as a string", () => {
  const routes = new URLPatternSet(["/users/:id\\?tab=*", "/users/:id", "/jobs\\:cancel"]);
  assert.deepEqual(["/users/7?tab=a", "/users/7", "/jobs:cancel"].map((target) => routes.findTarget(target).index), [0, 1, 2]);
  assert.deepEqual(routes.find("ftp://h.test:1/users/7").groups, { id: "7" });
  assert.throws(() => new URLPatternSet(["/(?:a)"]), { kind: "invalid-regexp", offset: 2 });
});
