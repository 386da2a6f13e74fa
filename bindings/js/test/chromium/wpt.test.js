import assert from "node:assert/strict";
import { test } from "node:test";
import { openBrowser } from "../support/browser.js";
import { files, needsWpt } from "../support/wpt-files.js";

test("the WPT data, in a plain page with no bundler", needsWpt, async (t) => {
  const { page, address } = await openBrowser(t, ".");
  await page.goto(`${address}test/support/plain-page.html`);
  t.diagnostic(await page.evaluate((files) => globalThis.run(files), files));
});

test("whurl/streaming also loads from a server that gives its files another type, and names a missing one", async (t) => {
  const { page, address } = await openBrowser(t, ".", /404/);
  const hostWith = async (response) => {
    await page.route("**/tools.wasm", (route) => route.fulfill(response));
    await page.goto(`${address}test/support/plain-page.html`);
    const entry = "/node_modules/whurl/dist/modules/streaming/index.js";
    return page.evaluate((entry) => import(entry).then((whurl) => whurl.domainToUnicode("xn--9ca"), (error) => error.message), entry);
  };
  assert.equal(await hostWith({ contentType: "text/plain", path: "node_modules/whurl/dist/modules/tools.wasm" }), "é");
  assert.match(await hostWith({ status: 404, body: "" }), /cannot load its module from .*tools.wasm: the status is 404/);
});
