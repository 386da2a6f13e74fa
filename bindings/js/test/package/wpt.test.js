import assert from "node:assert/strict";
import { test } from "node:test";
import * as whurl from "whurl";
import * as pattern from "whurl/pattern";
import * as validation from "whurl/validation";
import { files, needsWpt } from "../support/wpt-files.js";
import { runWpt } from "../support/wpt.js";

test("the WPT data", needsWpt, (t) => t.diagnostic(runWpt({ ...whurl, ...pattern, ...validation }, files)));

test("the WPT runner sees a wrong answer", needsWpt, () => {
  class Wrong extends whurl.URL {
    get port() {
      return "";
    }
  }
  assert.throws(() => runWpt({ ...whurl, ...pattern, ...validation, URL: Wrong }, files), /port is ""/);
});
