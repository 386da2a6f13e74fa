import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { sameOriginLocation } from "whurl";
import { Policy, Refusal, Rewrite } from "whurl/rules";
import { validate } from "whurl/validation";
import { checkGuard } from "../support/guard.js";
import { root } from "../support/paths.js";

const table = JSON.parse(fs.readFileSync(path.join(root, "tests/common/policy_cases.json"), "utf8"));

/** The name of the refusal, if there is one, and the text at fault in `input`, if that is given. */
function verdictOf(judge, input) {
  try {
    judge();
    return [];
  } catch ({ code, kind, place }) {
    assert.equal(code, "ERR_URL_REFUSED");
    return [kind, ...(input ? [input.slice(place.start, place.end)] : [])];
  }
}

test("the table of cases passes, with all policies alive at once", () => {
  for (const { policy, urls, addresses = [], resolved = [] } of table.policies.map((cases) => ({ ...cases, policy: new Policy(cases.policy) }))) {
    assert.equal(new Rewrite("/a", "/b").location("/a"), "/b");
    assert.deepEqual(urls.map(([input, , atFault]) => [input, ...verdictOf(() => policy.parse(input), atFault && input)]), urls);
    assert.deepEqual(addresses.map(([input]) => [input, ...verdictOf(() => policy.checkAddress(input))]), addresses);
    assert.deepEqual(resolved.map(([host, address]) => [host, address, ...verdictOf(() => policy.checkResolved(host, address))]), resolved);
  }
});

test("a hint gives an entry that works", () => {
  for (const [key, entry, mended, covered] of table.hints) {
    assert.throws(() => new Policy({ [key]: [entry] }), ({ message }) => message.includes(` \`${mended}\` (`));
    assert.equal(verdictOf(() => new Policy({ [key]: [mended] }).parse(covered)).length, key.startsWith("deny") ? 1 : 0);
  }
});

test("a policy with a mistake does not load, and its error names the key", () => {
  for (const [rules, key] of table.mistakes) assert.throws(() => new Policy(rules), { code: "ERR_INVALID_POLICY", key, message: new RegExp(`\`${key}\``) });
  for (const rules of ["{}", [], null, new Map([["deny", []]]), Promise.resolve({}), new URL("file:///policy.json"), new Response("{}"), { allow: undefined }]) assert.throws(() => new Policy(rules), { code: "ERR_INVALID_POLICY" });
});

test("text is read as it was typed, and a refusal has its rule and a suggestion", () => {
  const policy = new Policy({ deny: ["https://a.example"] });
  assert.equal(policy.parse("b.example:81/é", { defaultScheme: "https" }).href, "https://b.example:81/%C3%A9");
  assert.equal(policy.parse("/c", { base: "https://b.example" }).href, "https://b.example/c");
  assert.ok(policy.parse(`https://b.example/${"a".repeat(2 << 20)}`));
  assert.throws(() => policy.parse("https://a.example"), { kind: "denied", rule: "deny", entry: "https://a.example" });
  assert.throws(() => policy.parse("www.b.example/c"), { rule: null, suggestion: "https://www.b.example/c" });
  assert.throws(() => policy.parse("b.example", { defaultScheme: "https://" }), /defaultScheme/);
  assert.throws(() => policy.parse("/c", { baseURL: "https://b.example" }), /not "baseURL"/);
  for (const text of ["b.example", "1.2.3.4.5", ""]) assert.throws(() => policy.checkAddress(text), /not an IP address/);
  assert.equal(validate("localhost:3000/a").notes[0].suggestion, "https://localhost:3000/a");
});

test("a message names the nearest entry, or the slip in the text", () => {
  assert.throws(() => new Policy({ allow: ["https://*.example.com/*"] }).parse("https://a.example.com:8443"), /`https:\/\/\*\.example\.com\/\*`, does not allow its port/);
  assert.throws(() => new Policy().parse("https://https://example.com/a"), { message: /second scheme/, suggestion: "https://example.com/a" });
  assert.throws(() => new Policy().parse("example,com/a", { defaultScheme: "https" }), /and not `,`/);
  assert.throws(() => new Policy({ deny: [`*://(${Array.from({ length: 900 }, (_, n) => `customer-${n}`).join("|")}).example`] }), /too large/);
});

test("a login page's next location stays on its origin", () => {
  const locations = ["a?b#c", "/.//evil.example", "//evil.example", "/\\evil.example", "blob:https://example.com/a", null].map((next) => sameOriginLocation("https://example.com/login", next));
  assert.deepEqual(locations, ["/a?b#c", "/.//evil.example", null, null, null, null]);
});

test("with the guarded fetch, no request reaches a refused address", { skip: process.platform === "darwin" }, checkGuard);

test("a policy prints its rules, and a refusal has a class", () => {
  const policy = new Policy({ deny: ["evil.example"] });
  assert.equal(inspect(policy), "Policy { deny: [ 'evil.example' ] }");
  for (const input of ["https://evil.example/", "https://a b/"]) assert.throws(() => policy.parse(input), Refusal);
});
