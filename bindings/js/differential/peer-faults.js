// The ways in which Bun 1.5.0 and urlpattern-polyfill 10.1.0 depart from the standard. Each has the stages of
// `differences.js` at which it shows, and a test for the pieces that it explains.

import { isDeepStrictEqual } from "node:util";
import { URLPattern } from "whurl/pattern";
import { differencesBetween } from "./differences.js";

const SPECIAL_SCHEMES = ["https", "http", "wss", "ws", "ftp", "file"];

/** The text in which a component's pattern was written. */
const sourceOf = ({ generated: { pattern } }, component) => (typeof pattern === "string" ? pattern : (pattern[component] ?? ""));
const wholeSourceOf = ({ generated: { pattern } }) => (typeof pattern === "string" ? pattern : Object.values(pattern).join("\n"));
const baseOf = ({ generated }) => generated.base ?? generated.pattern.baseURL;
const isStringInput = ({ input }) => typeof input[0] === "string";
/** The text in which an input's component was given. */
const givenText = ({ input: [input] }, component) => (typeof input === "string" ? input : (input[component] ?? ""));
const hasOtherScheme = ({ texts }) => texts.protocol !== "" && !SPECIAL_SCHEMES.includes(texts.protocol);

function hasOpaquePathPattern({ patterns }) {
  const protocol = new URLPattern({ protocol: patterns.protocol });
  return !SPECIAL_SCHEMES.some((scheme) => protocol.test({ protocol: scheme }));
}

const isSameWithout = (name, { ours, theirs }) => isDeepStrictEqual(...[ours, theirs].map((groups) => groups.filter(([key]) => key !== name)));

const FAULTS = {
  bun: [
    ["parses an opaque path's text as a URL's start", ["pattern"], (d) => d.component === "pathname" && hasOpaquePathPattern(d) && d.ours.includes("/")],
    ["parses an opaque path's text as a URL's start", ["input"], (d) => d.component === "pathname" && !isStringInput(d) && hasOtherScheme(d) && d.ours.startsWith("/")],
    ["decodes the credentials of a URL", ["input"], (d) => ["username", "password"].includes(d.component) && d.ours.includes("%")],
    ["reads an empty path as a slash", ["input"], (d) => d.component === "pathname" && d.ours === "" && d.theirs === "/"],
    ["adds a group with no name for a named capture", ["groups"], (d) => isSameWithout("", d)],
    ["accepts an empty regular expression", ["accepts pattern"], (d) => d.ours === "empty-regexp"],
    ["accepts a port of only tabs", ["accepts pattern"], (d) => d.component === "port" && sourceOf(d, "port").includes("\t")],
    ["accepts a port of only tabs", ["accepts input"], (d) => /^\t+$/.test(givenText(d, "port"))],
    ["misreads a host with both non-ASCII and an escape", ["pattern"], (d) => d.component === "hostname" && d.ours.includes("xn--") && sourceOf(d, "hostname").includes("%")],
    ["refuses an empty protocol in a string", ["refuses pattern"], (d) => d.patterns.protocol === "" && typeof d.generated.pattern === "string"],
  ],
  polyfill: [
    ["loses a group named __proto__", ["groups"], (d) => isSameWithout("__proto__", d)],
    ["splits a string in UTF-16, so names with astral characters break", ["pattern", "accepts pattern", "refuses pattern"], (d) => typeof d.generated.pattern === "string" && /:[\u{10000}-\u{10FFFF}]/u.test(d.generated.pattern)],
    ["uses the u flag", ["accepts pattern"], (d) => d.ours === "invalid-regexp" && sourceOf(d, d.component).includes("([/])")],
    ["uses the u flag", ["refuses pattern"], (d) => wholeSourceOf(d).includes("--b]")],
    ["takes (*) for a wildcard", ["accepts pattern"], (d) => d.ours === "invalid-regexp" && sourceOf(d, d.component).includes("(*)")],
    ["keeps a port's leading zeros", ["pattern", "input"], (d) => d.component === "port" && /(?<!\d)0\d/.test(d.theirs)],
    ["takes a path that starts with two slashes for a host", ["pattern", "input"], (d) => d.component === "pathname" && d.ours.includes("//")],
    ["reads every host as a domain", ["input"], (d) => d.component === "hostname" && hasOtherScheme(d)],
    ["drops a ? or # that starts a piece of text", ["pattern", "input"], (d) => d.ours.includes({ search: "?", hash: "#" }[d.component])],
    ["resolves against an opaque path", ["pattern", "input"], (d) => d.component === "pathname" && baseOf(d)?.startsWith("data:")],
  ],
};

export function faultOf(peer, difference) {
  return FAULTS[peer].find(([, stages, explains]) => stages.includes(difference.stage) && explains(difference))?.[0] ?? null;
}

/** Gives the name of the fault behind each piece of a difference, or `null` for a piece that none explains. */
export function faultsBehind(peer, generated, ours, theirs) {
  return differencesBetween(generated, ours, theirs).map((difference) => faultOf(peer, difference));
}
