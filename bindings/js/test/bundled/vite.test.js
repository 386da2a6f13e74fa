import { test } from "node:test";
import { build } from "vite";
import { openBrowser } from "../support/browser.js";
import { files, needsWpt } from "../support/wpt-files.js";

test("the WPT data, in a Vite build with no plugin", needsWpt, async (t) => {
  // Vite resolves `whurl` by itself, and leaves the page's import map unused.
  const input = "test/support/plain-page.html";
  await build({ logLevel: "error", build: { outDir: "built", rolldownOptions: { input } } });
  const { page, address } = await openBrowser(t, "built");
  await page.goto(address + input);
  t.diagnostic(await page.evaluate((files) => globalThis.run(files), files));
});
