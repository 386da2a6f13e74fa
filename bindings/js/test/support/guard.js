// The checks of `whurl/guard`, for any runtime. Every name here leads to a server that they start on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { guardedFetch } from "whurl/guard";
import { Policy } from "whurl/rules";

/** Starts a server that keeps its requests, and redirects `/?URL` to that URL. */
async function serve(address) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await text(request) });
    const location = request.url.split("?")[1];
    // A closed connection makes the client resolve its name again.
    response.writeHead(location ? 302 : 200, { connection: "close", ...(location && { location }) }).end();
  });
  await once(server.listen(0, address), "listening");
  return { requests, address, port: server.address().port, close: () => server.close() };
}

export async function checkGuard() {
  const [good, bad] = [await serve("127.0.0.1"), await serve("127.0.0.2")];
  const rules = { "trusted-hosts": [`n8n:${good.port}`], "allow-addresses": [good.address], deny: ["/admin"] };
  /** A `fetch` whose stand-in resolver gives these answers in turn. */
  const fetchWith = (answers, policy = rules) => guardedFetch(new Policy(policy), async () => answers.shift().map(({ address }) => ({ address, family: 4 })));
  /** The status or the kind of the refusal, for each URL in turn. */
  async function outcomes(fetch, urls) {
    const found = [];
    for (const url of urls) found.push(await fetch(url).then(({ status }) => status, (error) => error.cause?.kind ?? error));
    return found;
  }
  const [goodName, badName, literal] = [`http://hook.example:${good.port}/`, `http://hook.example:${bad.port}/`, `http://${bad.address}:${bad.port}/`];
  const NOT_PUBLIC = "address-not-public";

  try {
    assert.deepEqual(await outcomes(fetchWith([[bad], [bad, good]]), [badName, badName, literal]), [NOT_PUBLIC, NOT_PUBLIC, NOT_PUBLIC]);
    assert.deepEqual(await outcomes(fetchWith([[good], [bad]]), [goodName, badName]), [200, NOT_PUBLIC]);
    const redirects = ["/ok", literal, badName, "/%61dmin"].map((target) => `http://${good.address}:${good.port}/?${target}`);
    assert.deepEqual(await outcomes(fetchWith([[bad]]), redirects), [200, NOT_PUBLIC, NOT_PUBLIC, "denied"]);
    assert.deepEqual(await outcomes(fetchWith([]), ["data:,a", `http://me:pw@hook.example:${good.port}/`]), ["scheme-not-allowed", "credentials-not-allowed"]);

    // Only the trusted host may have the private address, and only on its port.
    const [trusted, trusting] = [`http://n8n:${good.port}/`, { "trusted-hosts": rules["trusted-hosts"] }];
    const urls = [trusted, goodName, `${trusted}?${goodName}`, `http://n8n:${bad.port}/`];
    assert.deepEqual(await outcomes(fetchWith([[good], [good], [good], [good]], trusting), urls), [200, NOT_PUBLIC, NOT_PUBLIC, "local-name"]);
    assert.equal(bad.requests.length, 0);
    assert.ok(good.requests.every(({ headers }) => headers.referer === undefined));

    // What is sent is what was judged, whatever the options say.
    const options = { path: "/admin", query: { a: 1 }, origin: literal, dispatcher: {}, headers: { host: "other.example" } };
    await fetchWith([[good]])(`${goodName}admin/../hooks`, options);
    assert.deepEqual([good.requests.at(-1).url, good.requests.at(-1).headers.host], ["/hooks", `hook.example:${good.port}`]);

    const form = new FormData();
    form.append("name", "a value");
    await fetchWith([[good]])(new Request(goodName, { method: "POST", body: form }));
    const { headers, body } = good.requests.at(-1);
    assert.equal((await new Response(body, { headers }).formData()).get("name"), "a value");
    await assert.rejects(fetchWith([[good]])(goodName, { signal: AbortSignal.abort() }), { name: "AbortError" });

    // The refused server does answer a client that is allowed to ask.
    assert.deepEqual(await outcomes(fetchWith([[bad]], { "allow-addresses": [bad.address] }), [badName]), [200]);
    assert.equal(bad.requests.length, 1);
  } finally {
    good.close();
    bad.close();
  }
}
