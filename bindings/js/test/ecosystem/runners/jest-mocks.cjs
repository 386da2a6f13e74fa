// The package reads its modules from files, which must still work in a test that mocks the file system.

const { expect, test } = require("@jest/globals");

jest.mock("fs");
jest.mock("node:fs");
const whurl = require("whurl");

test("a URL parses while fs is mocked, and while its real function is replaced", () => {
  const spy = jest.spyOn(jest.requireActual("fs"), "readFileSync").mockReturnValue("{}");
  const results = [new whurl.URL("ws://é").host, whurl.redactURL("ws://u:p@h")];
  spy.mockRestore();
  expect(results).toEqual(["xn--9ca", "ws://***@h/"]);
});
