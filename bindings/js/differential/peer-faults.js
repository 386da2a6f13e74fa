// The ways in which Bun 1.5.0 and urlpattern-polyfill 10.1.0 depart from the standard. Each has, for every stage of
// `differences.js` at which it shows, a test for the pieces of a difference that it explains.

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

const isPathOfOtherScheme = (d) => !isStringInput(d) && hasOtherScheme(d);
const isCredential = (d) => d.component === "username" || d.component === "password";
const withoutEscapes = (text) => text.replace(/\\(.)/gs, "$1");

/** Both peers canonicalize the text of an opaque path by parsing it after a scheme, where a slash starts segments or a host. */
const OPAQUE_PATH_FAULTS = {
  "pattern": (d) => d.component === "pathname" && hasOpaquePathPattern(d) && /[/ ]/.test(d.ours),
  "refuses pattern": (d) => hasOpaquePathPattern(d) && d.patterns.pathname.includes("//"),
  "input": (d) => d.component === "pathname" && isPathOfOtherScheme(d) && /^\/| $/.test(d.ours),
  "refuses input": (d) => isPathOfOtherScheme(d) && d.texts.pathname.startsWith("//"),
};

const BUN = {
  "parses the text of an opaque path as the rest of a URL": OPAQUE_PATH_FAULTS,
  "decodes a URL's credentials": { input: (d) => isCredential(d) && isStringInput(d) && d.ours.includes("%") },
  "reads an empty path as a slash": { input: (d) => d.component === "pathname" && d.ours === "" && d.theirs === "/" },
  "drops /. from the path of a URL with no host": { input: (d) => d.component === "pathname" && d.texts.hostname === "" && d.ours === `/.${d.theirs}` },
  "adds a nameless group for a named capture": { groups: (d) => isSameWithout("", d) },
  "accepts an empty regular expression": { "accepts pattern": (d) => d.ours === "empty-regexp" },
  "accepts a port that is only a tab or a newline": {
    "accepts pattern": (d) => d.component === "port" && /[\t\n]/.test(sourceOf(d, "port")),
    "accepts input": (d) => /^[\t\n]+$/.test(givenText(d, "port")),
  },
  "misreads a host that has non-ASCII beside a percent sign or a tab": {
    "pattern": (d) => d.component === "hostname" && d.ours.includes("xn--") && /[%\t]/.test(sourceOf(d, "hostname")),
    "refuses pattern": (d) => d.patterns.hostname.includes("xn--") && /[%\t]/.test(sourceOf(d, "hostname")),
    "input": (d) => d.component === "hostname" && d.ours.includes("xn--") && /[%\t]/.test(givenText(d, "hostname")),
    "refuses input": (d) => d.texts.hostname.includes("xn--") && /[%\t]/.test(givenText(d, "hostname")),
  },
  "refuses an IPv6 address that has a tab": {
    "refuses pattern": (d) => d.patterns.hostname.includes("[") && sourceOf(d, "hostname").includes("\t"),
    "refuses input": (d) => d.texts.hostname.includes("[") && givenText(d, "hostname").includes("\t"),
  },
  "accepts a port after an IPv6 hostname": {
    "accepts pattern": (d) => d.component === "hostname" && withoutEscapes(sourceOf(d, "hostname")).includes("]:"),
    "accepts input": (d) => !isStringInput(d) && givenText(d, "hostname").includes("]:"),
  },
  "lets a digit run into the name before it": { pattern: (d) => d.ours.replace(/\\(?=\d)/g, "") === d.theirs },
  "reads every URL's path as that of an https URL": {
    input: (d) => d.component === "pathname" && isStringInput(d) && (hasOtherScheme(d) ? d.ours.includes("\\") : /^\/[a-z]:/i.test(d.ours) && d.texts.protocol === "file"),
  },
  "refuses a string whose protocol is empty": { "refuses pattern": (d) => d.patterns.protocol === "" && typeof d.generated.pattern === "string" },
};

const hasAstralName = (d) => /:[\u{10000}-\u{10FFFF}]/u.test(wholeSourceOf(d));
const REFUSED_IN_HOST = /[\t\n\r #%/:<>?@[\]^\\|]/;

const POLYFILL = {
  "parses the text of an opaque path as the rest of a URL": OPAQUE_PATH_FAULTS,
  "loses a group named __proto__": { groups: (d) => isSameWithout("__proto__", d) },
  "reads names in UTF-16 code units": { "pattern": hasAstralName, "accepts pattern": hasAstralName, "refuses pattern": hasAstralName },
  "uses the u flag, and not the v flag": {
    "accepts pattern": (d) => d.ours === "invalid-regexp" && ["([/])", "([a-c-e])"].some((group) => sourceOf(d, d.component).includes(group)),
    "refuses pattern": (d) => /--\[|--b\]|&&\[/.test(wholeSourceOf(d)),
  },
  "takes (*) for a wildcard": { "accepts pattern": (d) => d.ours === "invalid-regexp" && sourceOf(d, d.component).includes("(*)") },
  "accepts a backslash at the end": { "accepts pattern": (d) => d.ours === "nothing-to-escape" },
  "checks a protocol by its characters alone": {
    "accepts pattern": (d) => d.component === "protocol" && d.ours === "invalid-text" && /[-+.\d]/.test(d.theirs.protocol),
    "accepts input": (d) => !isStringInput(d) && /^[^a-z]/i.test(d.theirs.protocol),
    "refuses pattern": (d) => /Invalid protocol|invalid protocol/.test(d.theirs) && /[ :]/.test(sourceOf(d, "protocol")),
    "refuses input": (d) => !isStringInput(d) && /[^-+.a-z\d]/i.test(givenText(d, "protocol")),
  },
  "checks a port by its characters alone": {
    "pattern": (d) => d.component === "port" && /(?<!\d)0\d/.test(d.theirs),
    "input": (d) => d.component === "port" && /^0\d/.test(d.theirs),
    "refuses pattern": (d) => d.theirs.includes("invalid port"),
    "refuses input": (d) => !isStringInput(d) && /\D/.test(givenText(d, "port")),
  },
  "gives the default port of wss to wws": {
    pattern: (d) => d.component === "port" && ["wss", "wws"].includes(d.patterns.protocol) && d.ours + d.theirs === "443",
    input: (d) => d.component === "port" && ["wss", "wws"].includes(d.texts.protocol) && d.ours + d.theirs === "443",
  },
  "refuses characters in a host that the parser drops, decodes or stops at": {
    "refuses pattern": (d) => REFUSED_IN_HOST.test(/invalid hostname pattern '(.*)'/s.exec(d.theirs)?.[1].replace(/:[^\d\\]|\(.*?\)|[}*]\?/g, "") ?? ""),
    "refuses input": (d) => !isStringInput(d) && REFUSED_IN_HOST.test(givenText(d, "hostname")),
  },
  "does not notice that a host failed to parse": {
    "accepts pattern": (d) => d.component === "hostname" && d.ours === "invalid-text" && d.theirs.hostname.includes("example.com"),
    "accepts input": (d) => !isStringInput(d) && /^example\.com$|^\[/.test(d.theirs.hostname),
  },
  "parses every host as a domain": {
    "input": (d) => d.component === "hostname" && isStringInput(d) && hasOtherScheme(d),
    "refuses input": (d) => isStringInput(d) && hasOtherScheme(d) && /%|xn--|\d/i.test(d.texts.hostname),
  },
  "parses a path as a relative URL": {
    "input": (d) => d.component === "pathname" && (d.ours.startsWith("//") || (!isStringInput(d) && /[?#]|[\0- ]$|^\/[\t\n]*[/\\]|^\/\.\.?\/\//.test(givenText(d, "pathname")))),
    "refuses input": (d) => d.texts.pathname.startsWith("//") || /^\/[\t\n]*[/\\]/.test(givenText(d, "pathname")),
  },
  "drops a ? or # that starts a piece of text": {
    pattern: (d) => withoutEscapes(d.ours).includes({ search: "?", hash: "#" }[d.component]),
    input: (d) => d.ours.startsWith({ search: "?", hash: "#" }[d.component]),
  },
  "encodes every query as a special one": { input: (d) => d.component === "search" && d.ours.replaceAll("'", "%27") === d.theirs },
  "resolves a path against an opaque one": {
    pattern: (d) => d.component === "pathname" && baseOf(d)?.startsWith("data:"),
    input: (d) => d.component === "pathname" && d.input[0].baseURL?.startsWith("data:"),
  },
};

export function faultOf(peer, difference) {
  const faults = Object.entries(peer === "bun" ? BUN : POLYFILL);
  return faults.find(([, tests]) => tests[difference.stage]?.(difference))?.[0] ?? null;
}

/** Gives the name of the fault behind each piece of a difference, or `null` for a piece that none explains. */
export function faultsBehind(peer, generated, ours, theirs) {
  return differencesBetween(generated, ours, theirs).map((difference) => faultOf(peer, difference));
}
