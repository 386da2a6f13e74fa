import { URL } from "whurl";

export const href: string = new URL("https://example.com/").href;

// @ts-expect-error The first argument is required.
URL.canParse();
