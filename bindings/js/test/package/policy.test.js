import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { fetch, interceptors, request } from "undici";
import { Policy, Rewrite } from "whurl/rules";
import { validate } from "whurl/validation";
import { guard } from "../../examples/guard.js";
import { root } from "../support/paths.js";

const table = JSON.parse(fs.readFileSync(path.join(root, "tests/common/policy_cases.json"), "utf8"));

function rowOf(input, judge) {
  try {
    judge();
    return [input];
  } catch ({ code, kind, place }) {
    assert.equal(code, "ERR_URL_REFUSED");
    return [input, kind, ...(place ? [input.slice(place.start, place.end)] : [])];
  }
}

test("the table of cases passes, with all policies alive at once", () => {
  for (const { policy, urls, addresses } of table.policies.map((cases) => ({ ...cases, policy: new Policy(cases.policy) }))) {
    assert.equal(new Rewrite("/a", "/b").location("/a"), "/b");
    assert.deepEqual(urls.map(([input]) => rowOf(input, () => policy.parse(input))), urls);
    assert.deepEqual(addresses.map(([input]) => rowOf(input, () => policy.checkAddress(input))), addresses);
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

/** Starts a server on loopback that counts its requests, and redirects `/?URL` to that URL. */
async function serve(context, address) {
  const server = http.createServer(({ url }, response) => {
    served.requests++;
    const location = url.split("?")[1];
    // A closed connection makes the client resolve its name again.
    response.writeHead(location ? 302 : 200, { connection: "close", ...(location && { location }) }).end();
  });
  await once(server.listen(0, address), "listening");
  context.after(() => server.close());
  const served = { requests: 0, address, port: server.address().port };
  return served;
}

const clients = {
  fetch: async (url, dispatcher) => (await fetch(url, { dispatcher })).status,
  request: async (url, dispatcher) => (await request(url, { dispatcher: dispatcher.compose(interceptors.redirect({ maxRedirections: 5 })) })).statusCode,
};

for (const [client, get] of Object.entries(clients)) {
  test(`with undici's ${client}, no request reaches a refused address`, { skip: process.platform === "darwin" }, async (context) => {
    const [good, bad] = [await serve(context, "127.0.0.1"), await serve(context, "127.0.0.2")];
    const rules = { "allow-addresses": [good.address], deny: ["http://*:*/admin"] };
    /** The status or the kind of the refusal for each URL in turn. The stand-in resolver gives its answers in turn. */
    async function outcomes(answers, urls, policy = new Policy(rules)) {
      const dispatcher = guard(policy, async () => answers.shift().map(({ address }) => ({ address, family: 4 })));
      const found = [];
      for (const url of urls) found.push(await get(url, dispatcher).catch((error) => (error.cause ?? error).kind ?? error));
      return found;
    }
    const [goodName, badName, literal] = [`http://hook.example:${good.port}/`, `http://hook.example:${bad.port}/`, `http://${bad.address}:${bad.port}/`];
    const NOT_PUBLIC = "address-not-public";

    assert.deepEqual(await outcomes([[bad], [bad, good]], [badName, badName, literal]), [NOT_PUBLIC, NOT_PUBLIC, NOT_PUBLIC]);
    assert.deepEqual(await outcomes([[good], [bad]], [goodName, badName]), [200, NOT_PUBLIC]);
    const redirects = ["/ok", literal, badName, "/%61dmin"].map((target) => `http://${good.address}:${good.port}/?${target}`);
    assert.deepEqual(await outcomes([[bad]], redirects), [200, NOT_PUBLIC, NOT_PUBLIC, "denied"]);
    assert.equal(bad.requests, 0);

    // The refused server does answer a client that is allowed to ask.
    assert.deepEqual(await outcomes([[bad]], [badName], new Policy({ "allow-addresses": [bad.address] })), [200]);
    assert.equal(bad.requests, 1);
  });
}
