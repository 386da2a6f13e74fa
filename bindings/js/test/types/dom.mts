import whurl, { URL, URLSearchParams, percentDecodeBytes, percentDecodeString } from "whurl";
import { URLPattern, URLPatternSet } from "whurl/pattern";
import { validate } from "whurl/validation";

const url = new whurl.URL(location, new globalThis.URL("a:"));
export const response = fetch(new URL("a:"));
export const native: [globalThis.URL, globalThis.URLSearchParams] = [url, url.searchParams];
export const names: string[] = url.searchParams.keys().toArray();
export const blob = new Blob([percentDecodeString("a"), percentDecodeBytes(new Uint8Array())]);
export const copies = [new URLSearchParams(new Map([["a", "1"]])), new URLSearchParams(native[1])];

export class Params extends URLSearchParams {
  override [Symbol.iterator]() {
    return super.entries();
  }
}

// @ts-expect-error A promise is not a URL.
new URL(Promise.resolve("a:"));
// @ts-expect-error Nor is a number.
validate("a", 42);
// @ts-expect-error A string is not a pair.
new URLSearchParams(["ab"]);

// A runtime's own objects fit wherever ours do.
export const ours: [URL, URLSearchParams] = native;
url.href = native[0];
export const results = [validate(native[0]), whurl.parseURL(native[0]), whurl.isValidURLString(native[0])];

export const NativePattern: typeof globalThis.URLPattern = URLPattern;
export const patterns: [globalThis.URLPattern, URLPattern] = [new URLPattern("/a", url, {}), new globalThis.URLPattern()];
export const result: URLPatternResult | null = new URLPattern({} satisfies URLPatternInit).exec(url);
export const id: string | undefined = new URLPatternSet([patterns[1], { pathname: "/:id" }, "a://b"]).findTarget("/1")?.groups.id;
// @ts-expect-error A string is not a list of patterns.
new URLPatternSet("a://b");
