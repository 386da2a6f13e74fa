import * as node from "node:url";
import { URL, URLSearchParams, basicURLParse, parseURLWithValidationErrors } from "whurl";

const native = new node.URL("a:");
export const ours: [URL, URLSearchParams] = [native, native.searchParams];
export const theirs: node.URL = new URL(native, native);
export const results = [new URLSearchParams(native.searchParams), basicURLParse(native), parseURLWithValidationErrors(native)];

// @ts-expect-error An href alone does not make a URL.
export const partial: URL = { href: "a:" };
