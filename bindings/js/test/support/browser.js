import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { root } from "./paths.js";

const { serve } = await import(pathToFileURL(path.join(root, "bindings/playground/server.js")));

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
  assert.ok(found, "install Chromium, or give its path in $CHROMIUM");
  return found;
}

/** Serves `folder` and opens a blank page, until the test ends. Any error in the page fails it. */
export async function openBrowser(t, folder) {
  const { server, address } = await serve(folder, 0);
  t.after(() => server.close());
  const browser = await chromium.launch({ executablePath: findChromium() });
  const errors = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  const page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, address };
}
