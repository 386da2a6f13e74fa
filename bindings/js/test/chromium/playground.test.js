// With $WHURL_SCREENSHOTS set to a folder, this also saves pictures of the page there.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { isFirefox, openBrowser } from "../support/browser.js";
import { root } from "../support/paths.js";

test("the playground", async (t) => {
  const { page, address } = await openBrowser(t, path.join(root, "playground/site"));
  const texts = (selector) => page.locator(selector).allTextContents();
  const text = (selector) => page.textContent(selector);
  const open = async (state) => {
    await page.goto("about:blank");
    await page.goto(`${address}#${new URLSearchParams(state)}`);
    await page.waitForSelector("#examples button, #load-failure:not([hidden])");
  };
  /** What a button copies. A headless browser has no clipboard that a test could read. */
  const copiedBy = async (button) => {
    await page.evaluate(() => (navigator.clipboard.writeText = async (copied) => (globalThis.copied = copied)));
    await page.click(button);
    return page.evaluate(() => globalThis.copied);
  };
  const sharedBy = async (button) => Object.fromEntries(new URLSearchParams((await copiedBy(button)).split("#")[1]));
  const waitForText = (typed) => page.waitForFunction((typed) => globalThis.document.getElementById("url")?.value === typed, typed);
  const go = (steps) => page.evaluate((steps) => void setTimeout(() => globalThis.history.go(steps)), steps);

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
    const link = await copiedBy("#copy-link");
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForSelector("#comparison td");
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
    assert.deepEqual(await sharedBy("#copy-link"), { url: "a:b\rc", base: "x:" });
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

  await t.test("names the one cause, with code set as code, and shows what was not read", async () => {
    await open({ url: "https://exa^mple.com:99999/" });
    assert.deepEqual([await texts("#errors li > span"), await texts("#errors code")], [["A host cannot have ^."], ["^"]]);
    assert.deepEqual([await texts("#marked mark"), await texts("#marked .unread")], [["^"], ["mple.com:99999/"]]);
    assert.match(await text("#errors-note"), /was not read/);
  });

  await t.test("says what became of a host, and does not call a look-alike plainly valid", async () => {
    await open({ url: "https://\u0430pple.com" });
    assert.equal(await text("#verdict"), "valid, with 1 note");
    assert.match(await text("#host-notes"), /xn--pple-43d is Punycode.*U\+0430, a Cyrillic letter/);
    await page.fill("#url", "https://example.com/");
    assert.equal(await page.isVisible("#host"), false);
  });

  await t.test("marks the place in a bad base, and spaces at both ends", async () => {
    await open({ url: "a", base: "https://exa mple.com/" });
    assert.deepEqual([await text("#marked"), await texts("#marked mark.bad")], ["https://exa mple.com/", [" "]]);
    assert.match(await text("#headline"), /A host cannot have a space\.$/);
    await open({ url: " https://example.com/  " });
    assert.deepEqual(await texts("#marked mark"), [" ", "  "]);
  });

  await t.test("prompts for a URL when the field is empty", async () => {
    await open({ url: "" });
    assert.deepEqual([await text("#verdict"), await page.locator("main .bad").count()], ["", 0]);
    assert.match(await text("#headline"), /^Type or paste a URL/);
  });

  await t.test("goes back from an example to what was typed", async () => {
    await open({});
    await page.fill("#url", "https://mine.example/");
    await page.getByRole("button", { name: "Relative" }).click();
    assert.equal(await page.inputValue("#url"), "../img/logo.svg?v=2");
    await page.evaluate(() => globalThis.history.back());
    await page.waitForFunction(() => globalThis.document.getElementById("url").value === "https://mine.example/");
    assert.equal(await page.inputValue("#base"), "");
  });

  await t.test("copies the href, a link to the page, and a selection without its labels", async () => {
    await open({ url: "HTTPS://example.com:81/a b" });
    assert.equal(await copiedBy("#copy-href"), "https://example.com:81/a%20b");
    assert.equal(await copiedBy("#copy-link"), `${address}#url=HTTPS%3A%2F%2Fexample.com%3A81%2Fa+b`);
    const selected = await page.$eval("#components", (components) => {
      globalThis.getSelection().selectAllChildren(components);
      let copied;
      const event = Object.assign(new Event("copy", { bubbles: true }), { clipboardData: { setData: (_, data) => (copied = data) } });
      components.dispatchEvent(event);
      return copied;
    });
    assert.equal(selected, "https://example.com:81/a%20b");
  });

  await t.test("gives a setter's reason, and keeps the setter for the next URL", async () => {
    await open({ url: "https://example.com/", setter: "port", value: "99999" });
    assert.equal(await text("#setter-reason"), "It declined the value. The port must be at most 65535.");
    await page.fill("#value", "81");
    assert.equal(await text("#setter-reason"), "");
    await page.fill("#url", "https://example.org/");
    assert.deepEqual([await page.inputValue("#setter"), await text("#comparison td")], ["port", "https://example.org:81/"]);
    assert.equal(await page.inputValue("#value"), "81");
  });

  await t.test("marks what a setter drops, and says why", async () => {
    for (const [setter, value, marked, reason] of [
      ["port", "80", [], /80 is the default port of http, so it is left out/],
      ["port", "8.5", [".5"], /took only a part.*A port ends before the first character that is not a digit/],
      ["hostname", "Example.com/x", ["/x"], /A host ends at a slash/],
      ["hostname", "https://example.org", ["https", "://example.org"], /remove the scheme/],
      ["host", "::1", ["::1"], /IPv6 address in brackets/],
    ]) {
      await open({ url: "http://example.com:8080/a", setter, value });
      assert.deepEqual(await texts("#setter-marked mark"), marked);
      assert.match(await text("#setter-reason"), reason);
    }
  });

  await t.test("keeps the exact text through a reload, Back and Forward, and out of the address bar", async () => {
    for (const typed of ["http://localhost:3000", "mailto:ada@example.com", "postgres://app:p#ss@db:5432/x"]) {
      await open({ url: "https://ada:s3cret@h/" });
      await page.fill("#url", typed);
      await page.reload();
      await waitForText(typed);
      await page.getByRole("button", { name: "Relative" }).click();
      await page.fill("#url", `${typed}/next`);
      await go(-1);
      await waitForText(typed);
      await go(1);
      await waitForText(`${typed}/next`);
      assert.equal(await page.evaluate(() => globalThis.location.href), address);
    }
    await open({ url: "" });
    await page.locator("#url").pressSequentially("a".repeat(250));
    await page.reload();
    await waitForText("a".repeat(250));
  });

  await t.test("shows what a link masks, offers the text as typed, and tells the receiver", async () => {
    const url = "https://example.com:99999/@ada";
    await open({ url });
    const masked = await copiedBy("#copy-link");
    assert.deepEqual(await texts("#link-note .at"), ["99999/"]);
    const asTyped = await copiedBy("#link-note button");
    for (const [link, typed, note] of [[masked, "https://example.com:***@ada", /has \*\*\* in place/], [asTyped, url, /^$/]]) {
      await page.goto(link);
      await waitForText(typed);
      assert.match(await text("#secret-note"), note);
    }
  });

  await t.test("masks the secrets of every field in a link, and nothing else", async () => {
    for (const [name, typed, shared, setter = "href"] of [
      ["base", "ftp://ada:s3cret@h:x", "ftp://ada:***@h:x"], ["value", "s3cret", "***", "password"], ["value", "ada:s3cret", "ada:***", "username"],
      ["value", "token=s3cret&a=1", "token=***&a=1", "search"], ["pattern", "https://h.example/x\\?password=Zq7", "https://h.example/x\\?password=***"],
      ["pattern", "https://ada\\:s3cret@h/:id", "https://ada\\:***@h/:id"], ["url", "https://example.com:80a"],
      ["pattern", "https://:user\\::pass@h"], ["pattern", "https://*:*@h"], ["pattern", "/\\?token=:token"],
    ]) {
      await open({ url: "a:", setter, [name]: typed });
      const found = await sharedBy("#copy-link");
      assert.deepEqual([found[name], "masked" in found], [shared ?? typed, shared !== undefined]);
    }
    for (const example of await page.locator("#examples button").all()) {
      await example.click();
      assert.ok(!("masked" in (await sharedBy("#copy-link"))), await example.textContent());
    }
  });

  await t.test("copies the href after a setter", async () => {
    await open({ url: "https://example.com/", setter: "port", value: "81" });
    assert.equal(await copiedBy("#copy-href"), "https://example.com:81/");
  });

  await t.test("keeps what is typed while the scripts load", async () => {
    let release;
    const typedMeanwhile = new Promise((resolve) => (release = resolve));
    await page.route("**/main.js", (route) => typedMeanwhile.then(() => route.continue()));
    await page.goto("about:blank");
    await page.goto(address, { waitUntil: "domcontentloaded" });
    assert.match(await text("#headline"), /^Loading/);
    await page.fill("#url", "https://mine.example/");
    release();
    await page.waitForSelector("#examples button");
    assert.deepEqual([await page.inputValue("#url"), await text("#verdict")], ["https://mine.example/", "valid"]);
    await page.unroute("**/main.js");
  });

  await t.test("names the real fault of a pattern", async () => {
    for (const [pattern, marked, note] of [["/books/:", ":", /starts the name of a group/], ["ht tp://a/*", " ", /no URL can have/], ["books/:id", "b", /start with \//]]) {
      await open({ url: "https://a/", pattern });
      assert.deepEqual(await texts("#pattern-note .at"), [marked]);
      assert.match(await text("#pattern-note"), note);
    }
  });

  await t.test("wraps any text on a phone, and keeps a deep mark in view", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    for (const piece of ["../", "!", ")", "%2F"]) {
      const url = `https://example.com/?${piece.repeat(48)}`;
      await open({ url, setter: "search", value: piece.repeat(48), pattern: "/\\?*" });
      assert.equal(await page.$eval("html", (html) => html.scrollWidth - html.clientWidth), 0, url);
    }
    await open({ url: `https://example.com/${"a".repeat(2000)}`, setter: "host" });
    await page.evaluate(() => Object.defineProperty(URL.prototype, "pathname", { get: () => `/${"a".repeat(1999)}b` }));
    await page.fill("#value", `${"h".repeat(2000)}/x`);
    for (const selector of ["#setter-marked", "#comparison tr.bad .code:has(mark)"]) {
      const [box, mark] = await Promise.all([selector, `${selector} mark`].map((it) => page.locator(it).first().boundingBox()));
      assert.ok(box.y <= mark.y && mark.y + mark.height <= box.y + box.height + 1, selector);
    }
  });

  const isInView = (selector) => page.locator(selector).evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= globalThis.innerHeight && right <= globalThis.innerWidth && bottom > top;
  });

  await t.test("brings an example's card into view, with the URL before and after a setter", async () => {
    await page.setViewportSize({ width: 1180, height: 640 });
    await open({});
    await page.getByRole("button", { name: "Setter" }).click();
    assert.deepEqual([await texts("#setter-note code, #setter-after code"), await isInView("#setter-after")], [["http://example.com:8080/", "http://example.org:81/"], true]);
    await page.fill("#pattern", "http://example.org:81");
    assert.deepEqual([await text("#pattern-subject"), await text("#pattern-verdict")], ["Tried on the URL after the setter: http://example.org:81/", "matches"]);
    await page.getByRole("button", { name: "Pattern" }).click();
    assert.ok(await isInView("#groups"));
  });

  await t.test("shows every group that a pattern has, uses the base, and runs no slow pattern", async () => {
    const groups = async (state) => (await open({ url: "https://api.example.com/users/42?q", ...state }), (await texts("#groups tbody td")).join(" "));
    assert.equal(await groups({ pattern: "*://api.example.com/users/42" }), "protocol 0 https");
    assert.equal(await groups({ pattern: "https://*/users/:id\\?*" }), "hostname 0 api.example.com pathname id 42 search 0 q");
    assert.equal(await groups({ pattern: "/users/42\\?{*}" }), "search 0 q");
    assert.equal(await groups({ url: "https://a:b@h/", pattern: "https://*:*@h" }), "username 0 a password 0 b");
    assert.equal(await groups({ pattern: ":id", base: "https://api.example.com/users/" }), "pathname id 42");
    await groups({ pattern: "/users/:id", base: "https://other.example/" });
    assert.equal(await text("#pattern-verdict"), "no match");
    for (const pattern of ["/((?:a+)+(?=b))", "((?:(?:.?){60}){60}(?=x))://h", "((?<n>.?))((?:(?:.?){60}){60}\\k<n>x)://h/((?<n>a))"]) {
      await open({ url: `https://h/${"a".repeat(60)}`, pattern });
      assert.match(await text("#pattern-note"), /no bound on time/);
    }
  });

  await t.test("explains the base's host, and a base that lacks its scheme", async () => {
    await open({ url: "/a", base: "http://0x7f.1/" });
    assert.match(await text("#host"), /the base's host.*hexadecimal/s);
    for (const host of ["localhost", "web"]) {
      await open({ url: "/api", base: `${host}:3000/app` });
      assert.deepEqual([await texts("#marked mark"), await text("#verdict")], [[host], "the base has no host"]);
      assert.match(await text("#headline"), /The base lacks http:\/\//);
    }
  });

  await t.test("lists one fault once", async () => {
    for (const url of ["http:/example.com", "http:////example.com", "http:\\\\example.com"]) {
      await open({ url });
      assert.deepEqual([await texts("#errors b"), await text("#verdict")], [["special-scheme-missing-following-solidus"], "parses, with 1 validation error"]);
    }
  });

  await t.test("shows all parts of a URL on a phone, and the example that has the focus", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await open({ url: "https://shop.example.com:8443/catalogue/garden-furniture/teak/folding-chairs/index.html?colour=dark&page=2#top" });
    for (const selector of ["#components", "#url"]) assert.ok(await page.$eval(selector, (box) => box.scrollHeight <= box.clientHeight + 1), selector);
    assert.ok(await isInView(".part.fragment"));
    await page.setViewportSize({ width: 360, height: 640 });
    await page.focus("#base");
    const count = await page.locator("#examples button").count();
    for (let left = count; left > 0; left--) {
      await page.keyboard.press("Tab");
      const [box, row] = [await page.locator("#examples button").nth(count - left).boundingBox(), await page.locator("#examples").boundingBox()];
      // The row fades out over its last 64 pixels.
      assert.ok(box.x >= row.x && box.x + box.width <= row.x + row.width - 63, `${left} from the end`);
    }
    await page.setViewportSize({ width: 1180, height: 700 });
  });

  await t.test("counts no difference in the origin of a file", async () => {
    for (const url of ["file:///etc/hosts", "blob:file://host/path"]) {
      await open({ url });
      assert.equal(await text("#agreement"), "the same");
    }
  });

  await t.test("tries a pattern", async () => {
    await open({ url: "https://shop.example.com/books/42?q", pattern: "https://:site.example.com/books/:id" });
    assert.deepEqual([await text("#pattern-verdict"), await texts("#groups tbody td")], [
      "matches", ["hostname", "site", "shop", "pathname", "id", "42"],
    ]);
    await page.fill("#pattern", "/films/:id");
    assert.deepEqual([await text("#pattern-verdict"), await text("#pattern-note")], ["no match", "The pathname does not match /films/:id."]);
    await page.fill("#pattern", "/:a/:a");
    assert.deepEqual([await text("#pattern-verdict"), await texts("#pattern-note .note")], ["not a pattern", ["An earlier group has this name."]]);
  });

  await t.test("shows all of a long URL on a phone, with the error in view and buttons to tap", async () => {
    const url = `https://example.com/${"a".repeat(4960)} near-the-end`;
    await page.setViewportSize({ width: 375, height: 667 });
    await open({ url });
    assert.deepEqual([await text("#marked"), (await texts("#components .code")).join("")], [url, url.replace(" ", "%20")]);
    const boxOf = (selector) => page.locator(selector).first().boundingBox();
    const [headline, box, mark] = [await boxOf("#headline .at"), await boxOf("#marked"), await boxOf("#marked mark")];
    assert.ok(headline.y + headline.height < 667 && box.y <= mark.y && mark.y + mark.height <= box.y + box.height);
    assert.ok((await boxOf("#examples button")).height >= 44);
  });

  await t.test("says so if the module cannot load", async () => {
    await page.route("**/whurl.js", (route) => route.fulfill({ contentType: "text/javascript", body: "export {};" }));
    await open({});
    await page.waitForSelector("#load-failure");
    assert.match(await text("#load-failure"), /^The playground could not start\. ./);
    assert.equal(await page.isVisible("main"), false);
    await page.unroute("**/whurl.js");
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
      // Playwright cannot change the colour scheme of an ordinary Firefox.
      assert.equal(backgrounds.size, isFirefox ? 1 : 2);
      await open({ url: `https://example.com/${"long".repeat(99)}`, setter: "hash", value: "x" });
      assert.equal(await page.$eval("html", (html) => html.scrollWidth - html.clientWidth), 0);
    }
  });
});
