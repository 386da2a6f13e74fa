// The WPT data, and both kinds of import, for runtimes that bring no `node:test`.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import * as whurl from "whurl";
import * as pattern from "whurl/pattern";
import * as slim from "whurl/slim";
import * as streaming from "whurl/streaming";
import * as validation from "whurl/validation";
import { checkGuard } from "./support/guard.js";
import { files, needsWpt } from "./support/wpt-files.js";
import { runWpt } from "./support/wpt.js";

console.log(needsWpt.skip ? `WPT: skipped (${needsWpt.skip})` : runWpt({ ...whurl, ...pattern, ...validation }, files));
assert.deepEqual([slim.URL, streaming.URL], [whurl.URL, whurl.URL]);
assert.equal(createRequire(import.meta.url)("whurl").URL, whurl.URL);
const inspect = (globalThis.Deno ?? globalThis.Bun).inspect;
assert.match(inspect(new whurl.URL("https://example.com/?a=b")), /hostname: .example\.com./);
await checkGuard();
