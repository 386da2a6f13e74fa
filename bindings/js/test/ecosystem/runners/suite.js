// Tests for any runner that has Jest's interface.

import { testEquality } from "../../support/equality.js";

export function declareTests({ describe, expect, test }, whurl, validation) {
  const comparisons = {
    toEqual: (a, b) => expect(a).toEqual(b),
    toStrictEqual: (a, b) => expect(a).toStrictEqual(b),
    toContainEqual: (a, b) => expect([a]).toContainEqual(b),
  };
  describe("whurl's classes", () => testEquality(test, whurl, comparisons));

  test("text that is not ASCII, short and long", () => {
    expect(new whurl.URL("https://é.example/?é").href).toBe("https://xn--9ca.example/?%C3%A9");
    expect(new whurl.URLSearchParams(`a=${"é".repeat(10_000)}`).get("a")).toHaveLength(10_000);
    expect(validation.validate("a:é ?").errors).toHaveLength(1);
  });

  test("a legacy encoding", () => {
    expect(whurl.parseURL("http://h/?日本", { encoding: "Shift_JIS" }).query).toBe("%93%FA%96{");
  });

  test("a failed assertion shows the values", () => {
    for (const make of [(text) => new whurl.URL(`a:${text}`), (text) => new whurl.URLSearchParams(text)]) {
      let failure;
      try {
        expect(make("first")).toEqual(make("second"));
      } catch (error) {
        failure = error;
      }
      expect(failure.name).not.toBe("TypeError");
      expect(failure.message).toMatch(/URL|first/);
    }
  });

  if (globalThis.document) {
    test("the environment's jsdom runs on whurl", () => {
      const window = globalThis.jsdom?.window ?? globalThis;
      expect(() => new window.URL("http://h:99999")).toThrow(/port-out-of-range/);
    });
    describe("the window's classes", () => testEquality(test, globalThis.jsdom?.window ?? globalThis, comparisons));
  }
}
