// With $WHURL_SCREENSHOTS set to a folder, this also saves pictures of the page there.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { openBrowser } from "../support/browser.js";
import { root } from "../support/paths.js";

test("the playground", async (t) => {
  const { page, address } = await openBrowser(t, path.join(root, "bindings/playground/site"));
  const texts = (selector) => page.locator(selector).allTextContents();
  const text = (selector) => page.textContent(selector);
  const open = async (state) => {
    await page.goto("about:blank");
    await page.goto(`${address}#${new URLSearchParams(state)}`);
  };

  await t.test("shows components, errors in place, and states", async () => {
    await open({ url: "" });
    await page.fill("#url", "HTTP://😀@h:81\\a\tb?#c");
    assert.equal((await texts("#components .code")).join(""), "http://%F0%9F%98%80@h:81/ab?#c");
    assert.deepEqual(await texts(".part small"), ["scheme", "username", "host", "port", "path", "fragment"]);
    assert.deepEqual(await texts("#errors b"), ["invalid-URL-unit", "invalid-credentials", "invalid-reverse-solidus"]);
    assert.deepEqual(await texts("#marked mark"), ["😀@", "\\", "TAB"]);
    assert.deepEqual((await texts("#trace small")).slice(-4), ["path start", "path", "query", "fragment"]);
    assert.equal(await text("#verdict"), "parses, with 3 validation errors");
  });

  await t.test("shows a failure, what is missing, and a bad base", async () => {
    await open({ url: "https://" });
    assert.deepEqual([await text("#verdict"), await texts("mark.bad"), await text("#trace .bad small")], [
      "does not parse", ["‸"], "host",
    ]);
    await page.fill("#base", "nothing");
    assert.equal(await text("#verdict"), "the base does not parse");
  });

  await t.test("works by keyboard, and its link restores it", async () => {
    await open({ url: "" });
    for (const typed of ["../é&#", "https://example.com/a/b"]) {
      await page.keyboard.press("Tab");
      await page.keyboard.type(typed);
    }
    for (let stops = await page.locator("button").count(); stops >= 0; stops--) await page.keyboard.press("Tab");
    await page.keyboard.type("port");
    await page.keyboard.press("Tab");
    await page.keyboard.type("81");
    await page.waitForURL(/value=81/);
    const link = page.url();
    await page.goto("about:blank");
    await page.goto(link);
    assert.equal(await text("#comparison td"), "https://example.com:81/%C3%A9&#");
    assert.equal(await text("#setter-note"), "Before the setter: https://example.com/%C3%A9&#");

    await page.getByRole("button", { name: "Failure" }).press("Enter");
    assert.deepEqual([await texts("#errors b"), await page.inputValue("#setter")], [["port-out-of-range"], ""]);
  });

  await t.test("tells of a setter that is ignored, or throws", async () => {
    await open({ url: "a:b", setter: "host", value: "c" });
    assert.equal(await text("#setter-note"), "The setter changed nothing.");
    await page.selectOption("#setter", "href");
    assert.match(await text("#setter-note"), /^The setter threw.*missing-scheme/);
  });

  await t.test("highlights where the browser differs", async () => {
    await open({ url: "https://example.com/a" });
    assert.equal(await text("#agreement"), "the same");
    // Chromium's real differences come and go with its releases.
    await page.evaluate(() => Object.defineProperty(URL.prototype, "pathname", { get: () => "/axc" }));
    await page.fill("#url", "https://example.com/abc");
    assert.deepEqual([await text("#agreement"), await texts("tr.bad th"), await texts("tr.bad mark")], [
      "1 difference", ["pathname"], ["b", "x"],
    ]);
  });

  await t.test("tells of a setter that throws only in the browser", async () => {
    await open({ url: "https://example.com/", setter: "hash" });
    assert.equal(await text("#browser-note"), "");
    await page.evaluate(() => Object.defineProperty(URL.prototype, "hash", { set: decodeURIComponent }));
    await page.fill("#value", "%");
    assert.match(await text("#browser-note"), /^In this browser: The setter threw/);
  });

  await t.test("takes a newline from Shift+Enter alone", async () => {
    await open({ url: "" });
    for (const key of ["a", "Enter", "b", "Shift+Enter", "c"]) await page.press("#url", key);
    assert.equal(await page.inputValue("#url"), "ab\nc");
  });

  await t.test("keeps a link's CR, and drops its unknown setter", async () => {
    await open({ url: "a:b\rc", setter: "bogus" });
    assert.equal(await page.$eval("#setter", (select) => select.selectedOptions[0]?.text), "none");
    await page.fill("#base", "x:");
    await page.waitForURL(/#url=a%3Ab%0Dc&base=x%3A$/);
    assert.deepEqual(await texts("#marked mark"), ["CR"]);
  });

  await t.test("shows only the start of huge input", async () => {
    for (const piece of ["\u200B", "a/", "|"]) {
      await open({ url: `https://example.com/${piece.repeat(20_000)}`, setter: "hash", value: piece.repeat(20_000) });
      assert.ok((await page.$eval("html", (html) => html.scrollHeight)) < 5000);
      assert.ok((await page.locator("main *").count()) < 5000);
    }
    assert.deepEqual([await text("#verdict"), await text("#errors-note")], [
      "parses, with more than 1000 validation errors", "There are more.",
    ]);
  });

  await t.test("keeps input as text, and makes no link", async () => {
    const markup = "javascript:<img src=x onerror=alert(1)><a href=//example.com>\u202E";
    await open({ url: markup, setter: "hash", value: markup });
    assert.ok((await text("#marked")).endsWith("<a href=//example.com>U+202E"));
    assert.equal(await page.locator("main img, a, [href]:not(link)").count(), 0);
  });

  await t.test("fits a desktop and a phone, light and dark", async () => {
    for (const [device, width] of Object.entries({ desktop: 1180, phone: 375 })) {
      await page.setViewportSize({ width, height: 700 });
      const backgrounds = new Set();
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await open({});
        backgrounds.add(await page.$eval("body", (body) => globalThis.getComputedStyle(body).backgroundColor));
        const folder = process.env.WHURL_SCREENSHOTS;
        if (folder) await page.screenshot({ path: path.join(folder, `${device}-${colorScheme}.png`), fullPage: true });
      }
      assert.equal(backgrounds.size, 2);
      await open({ url: `https://example.com/${"long".repeat(99)}`, setter: "hash", value: "x" });
      assert.equal(await page.$eval("html", (html) => html.scrollWidth), width);
    }
  });
});
