import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { root } from "./paths.js";

const { serve } = await import(pathToFileURL(path.join(root, "playground/server.js")));

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
  assert.ok(found, "install Chromium, or give its path in $CHROMIUM");
  return found;
}

/** The browser is Chromium, unless $FIREFOX has the path of a Firefox. */
export const isFirefox = process.env.FIREFOX !== undefined;

function launch() {
  // This channel drives an ordinary Firefox through WebDriver BiDi. The default one needs Playwright's own build.
  // Playwright stays on 1.64, because 1.65 and 1.66 send a command that Firefox 157 does not have.
  if (isFirefox) return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX });
  return chromium.launch({ executablePath: findChromium() });
}

/** Serves `folder` and opens a blank page, until the test ends. Any error in the page fails it, unless it is `expected`. */
export async function openBrowser(t, folder, expected) {
  const { server, address } = await serve(folder, 0);
  t.after(() => server.close());
  const browser = await launch();
  const errors = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors.filter((error) => !expected?.test(error)), []);
  });
  const page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, address };
}
