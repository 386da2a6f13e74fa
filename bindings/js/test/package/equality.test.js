import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as whurl from "whurl";
import * as wrapper from "whurl/webidl2js-wrapper";
import { testEquality } from "../support/equality.js";

const window = { Array, Object, TypeError };
for (const module of [wrapper.URL, wrapper.URLSearchParams]) module.install(window, ["Window"]);

describe("node:assert", () => testEquality(test, whurl, { deepStrictEqual: assert.deepEqual }));
describe("node:assert, on a window's classes", () => testEquality(test, window, { deepStrictEqual: assert.deepEqual }));

test("what makes objects comparable does not show as data", () => {
  const params = new whurl.URLSearchParams("a=1");
  assert.deepEqual([Object.keys(params), JSON.stringify(params), Object.entries(new whurl.URL("a:"))], [[], "{}", []]);
});

test("a URL that is frozen in depth can be read, and refuses an edit whole", () => {
  const freeze = (value) => {
    if (typeof value === "object") for (const key of Reflect.ownKeys(Object.freeze(value))) freeze(value[key]);
    return value;
  };
  const url = freeze(new whurl.URL("a:?a=1"));
  assert.throws(() => (url.search = "b"), TypeError);
  assert.throws(() => url.searchParams.append("b", "2"), TypeError);
  assert.deepEqual([url.href, [...url.searchParams]], ["a:?a=1", [["a", "1"]]]);
});
