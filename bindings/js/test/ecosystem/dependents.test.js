import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";
import parseDataURL from "data-urls";
import { ConnectionString } from "mongodb-connection-string-url";

const require = createRequire(import.meta.url);

test("both run on whurl", () => {
  for (const name of ["data-urls", "mongodb-connection-string-url"]) {
    assert.equal(createRequire(require.resolve(name))("whatwg-url/package.json").name, "whurl");
  }
});

test("data-urls", () => {
  const { mimeType, body } = parseDataURL("data:text/html;charset=utf-8,%3Cp%3Eé?#f");
  assert.deepEqual([`${mimeType}`, Buffer.from(body).toString()], ["text/html;charset=utf-8", "<p>é?"]);
  assert.equal(parseDataURL("https://example.com/"), null);
});

test("data-urls, with a payload of 13 MB", () => {
  const payload = Buffer.alloc(13e6, "a payload \xFF", "latin1");
  assert.ok(payload.equals(parseDataURL(`data:application/octet-stream;base64,${payload.toString("base64")}`).body));
});

test("mongodb-connection-string-url", () => {
  const url = new ConnectionString("mongodb://me:p%40ss@a:1,b:2/db?authSource=admin");
  assert.deepEqual([url.hosts, url.password, url.searchParams.get("AUTHSOURCE")], [["a:1", "b:2"], "p%40ss", "admin"]);
  url.searchParams.set("authsource", "other");
  url.username = "é";
  assert.equal(url.clone().href, "mongodb://%C3%A9:p%40ss@a:1,b:2/db?authSource=other");
  assert.equal(`${url.redact()}`, "mongodb://_credentials_@a:1,b:2/db?authSource=other");
});

test("the declarations of mongodb-connection-string-url compile on whurl's", () => {
  const declarations = require.resolve("mongodb-connection-string-url").replace(/js$/, "d.ts");
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "node16", "--lib", "es2022"];
  assert.equal(execFileSync(process.execPath, [require.resolve("typescript/bin/tsc"), ...options, declarations], { encoding: "utf8" }), "");
});
