import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../support/paths.js";

const { serve } = await import(pathToFileURL(path.join(root, "playground/server.js")));

test("the playground's server stays in its folder", async (t) => {
  const { server, address } = await serve(path.join(root, "playground/site"), 0);
  t.after(() => server.close());
  const statuses = {
    "/": 200, "/a/../main.js?q": 200, "/../server.js": 404, "/..\\server.js": 404, "/%2e%2e/server.js": 404,
    "/..%2fserver.js": 404, "//h/main.js": 404, "a://h/..\\server.js": 400, "http://h/main.js": 400,
  };
  for (const [target, status] of Object.entries(statuses)) {
    const [response] = await once(http.get(address, { path: target, agent: false }), "response");
    assert.equal(response.resume().statusCode, status, target);
  }
});
