import { type InvalidURLError, URL, URLSearchParams, type URLRecord, basicURLParse } from "whurl";
import { validate } from "whurl/validation";

const url: URL | null = URL.parse("a", new URL("https://example.com/"));
export const pairs: [string, string][] = [...new URLSearchParams({ a: "1" }), ...new URLSearchParams([["b", "2"]])];
export const start: number | undefined = validate("a", url ?? undefined).errors[0]?.start;
export const kindOf = (error: InvalidURLError): string => error.kind;
export const record: URLRecord | null = basicURLParse("a:");

// @ts-expect-error The origin is read-only.
new URL("a:").origin = "";
// @ts-expect-error No standard starts in this state.
basicURLParse("a", { url: record, stateOverride: "authority" });
