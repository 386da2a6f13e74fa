import assert from "node:assert/strict";
import { test } from "node:test";
import { openBrowser } from "../support/browser.js";

async function parseUnder(t, sources) {
  const { page, address } = await openBrowser(t, ".");
  const body = `<link rel="icon" href="data:,"><script type="module" src="/test/support/parse-once.js"></script>`;
  const headers = { "content-security-policy": `script-src ${sources}` };
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", headers, body }));
  await page.goto(address);
  return page.title();
}

test("under a Content Security Policy the import works, and the first use names the remedy, which works", async (t) => {
  assert.match(await parseUnder(t, "'self'"), /^whurl needs WebAssembly.*'wasm-unsafe-eval'/);
  assert.equal(await parseUnder(t, "'self' 'wasm-unsafe-eval'"), "ws://xn--9ca/");
});
