import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { build, createServer } from "vite";
import { createServer as createServer7 } from "vite-7";
import webpack from "webpack";
import { openBrowser } from "../support/browser.js";
import { WAYS, programFor } from "../support/programs.js";
import { files, needsWpt } from "../support/wpt-files.js";

const pageWith = (script) => `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./${script}"></script>`;

/** Each builds `NAME.js` into the folder `NAME`, with a page `NAME.html`. None has a plugin or a setting for whurl. */
const BUNDLERS = {
  async Vite(name) {
    fs.writeFileSync(`${name}.html`, pageWith(`${name}.js`));
    await build({ logLevel: "error", build: { outDir: name, rolldownOptions: { input: `${name}.html` } } });
  },
  async webpack(name) {
    const stats = await promisify(webpack)({ mode: "production", entry: `./${name}.js`, output: { path: path.resolve(name), publicPath: "/" } });
    if (stats.hasErrors()) throw new Error(stats.toString());
    fs.writeFileSync(`${name}/${name}.html`, pageWith("main.js"));
  },
};

for (const [bundler, bundle] of Object.entries(BUNDLERS)) {
  for (const entry of WAYS) {
    test(`the WPT data, with ${entry} in a build by ${bundler}`, needsWpt, async (t) => {
      const name = `${bundler}-${path.basename(entry)}`;
      fs.writeFileSync(`${name}.js`, programFor(entry));
      await bundle(name);
      const { page, address } = await openBrowser(t, name);
      await page.goto(`${address}${name}.html`);
      await page.waitForFunction(() => "run" in globalThis);
      t.diagnostic(await page.evaluate((files) => globalThis.run(files), files));
    });
  }
}

for (const [version, create] of Object.entries({ 7: createServer7, 8: createServer })) {
  for (const entry of WAYS) {
    test(`the WPT data, with ${entry} in the development server of Vite ${version}`, needsWpt, async (t) => {
      const name = `dev-${version}-${path.basename(entry)}`;
      fs.writeFileSync(`${name}.js`, programFor(entry));
      fs.writeFileSync(`${name}.html`, pageWith(`${name}.js`));
      // A build in this process has set this to "production", which a development server would go by.
      process.env.NODE_ENV = "development";
      const server = await create({ logLevel: "error", optimizeDeps: { entries: [`${name}.html`], force: true }, server: { host: "127.0.0.1", port: 0, watch: null } });
      t.after(() => server.close());
      const { page } = await openBrowser(t, ".");
      await page.goto(`${(await server.listen()).resolvedUrls.local[0]}${name}.html`);
      await page.waitForFunction(() => "run" in globalThis);
      t.diagnostic(await page.evaluate((files) => globalThis.run(files), files));
    });
  }
}
