import { test } from "node:test";
import { openBrowser } from "../support/browser.js";
import { files, needsWpt } from "../support/wpt-files.js";

test("the WPT data, in a plain page with no bundler", needsWpt, async (t) => {
  const { page, address } = await openBrowser(t, ".");
  await page.goto(`${address}test/support/plain-page.html`);
  t.diagnostic(await page.evaluate((files) => globalThis.run(files), files));
});
