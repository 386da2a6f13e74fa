import assert from "node:assert/strict";
import { test } from "node:test";
import { openBrowser } from "../support/browser.js";

test("under a Content Security Policy the import works, and the first use names the remedy, which works", async (t) => {
  // Firefox logs the violation that this test causes.
  const { page, address } = await openBrowser(t, ".", /blocked WebAssembly/);
  const body = `<link rel="icon" href="data:,"><script type="module" src="/test/support/parse-once.js"></script>`;
  async function parseUnder(name, sources) {
    const headers = { "content-security-policy": `script-src ${sources}` };
    await page.route(address + name, (route) => route.fulfill({ contentType: "text/html", headers, body }));
    await page.goto(address + name);
    return page.title();
  }
  assert.match(await parseUnder("strict", "'self'"), /^whurl needs WebAssembly.*'wasm-unsafe-eval'/);
  assert.equal(await parseUnder("mended", "'self' 'wasm-unsafe-eval'"), "ws://xn--9ca/");
});
