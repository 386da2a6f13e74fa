// Seeded patterns, bad ones too, each with inputs that often match it and often just fail to.

import { URLPattern } from "whurl/pattern";
import { expressionGenerator } from "./expressions.js";
import { generator } from "./generate.js";
import { COMPONENTS } from "./pattern-wpt.js";

/** For each component, text that is ordinary there, and text that the parser changes or refuses. */
const WORDS = {
  protocol: [["http", "https", "https", "s", "ws", "app", "data", "file"], ["HTTP", "ftp", "web+a", "1", "-", " ", "é", ":"]],
  username: [["u", "admin", "a", "-"], ["@", ":", "é", "%41", "/", " ", "U"]],
  password: [["p", "a", "1"], ["@", ":", "é", "%", "#", "^"]],
  hostname: [
    ["a", "b", "example", "com", ".", ".", ".", "-", "www."],
    ["A", "é", "ß", "xn--9ca", "xn--", "。", "1", "0x7f.1", "[::1]", "[", "]", ":", "%61", "%", " ", "/", "\t", "_", "#"],
  ],
  port: [["8", "80", "443", "8080", "1"], ["0", "21", "0443", "65536", "x", " ", "\t"]],
  pathname: [
    ["/", "/", "/", "/a", "/b", "a", "b", "ab", "-", ".", ".js", "A"],
    ["..", "/../", "/./", "%2e", "//", "\\", "é", "😀", "\uD83D", " ", "%", "%C3%A9", "%c3%a9", "%61", "%7e", "%2f", "%40", "%5B", "%7B", "/@", "/%40/", "/%2b", "?", "#", ":", "^", "|", "`", "\n", "{", "(", "*", "+", "$"],
  ],
  search: [["a", "b", "=", "&", "q=", "1", "A"], ["?", "#", "'", " ", "é", "%", "%61", "%3d", "/", "+", "\t", '"']],
  hash: [["a", "top", "/", "-", "A"], ["#", "?", "`", " ", "é", "%", "\0", "<"]],
};

/** A regular expression, and texts that it matches. */
const EXPRESSIONS = [
  ["\\d+", "1", "80"], ["a|b", "a", "b"], ["[a-z]+", "a", "ab", "http"], ["https?", "http", "https"], ["a*", "", "aa"], [".+", "a/b"],
  [".*", "", "a/b"], [".*?", "a"], ["[^\\/]+?", "a"], ["[^\\.]+?", "a"], ["[^]+?", "a"], ["(?:a|b)+", "ab"], ["(?<n>a)b", "ab"],
  ["(?!b)\\w+", "a"], ["[\\w--b]", "a"], ["\\p{Lu}", "A"], ["a\\/b", "a/b"], ["\\)", ")"], ["\\w{1,2}", "a", "ab"],
  ["[^?#]+", "a"], ["[\\w&]+", "ab"], ["[\\w&&[^\\d]]", "a"], ["(?:a*)+", "aa"],
];
const BAD_SYNTAX = ["(", ")", "{", "}", "\\", ":", "?", "+", "*", "()", "(?:a)", "((a))", "(é)", "(\\m)", "([/])", "([\\w-a])", "([a-c-e])", "(a{2,1})", "(*)", "{{a}}", ":1", "{:a:b}"];
const NAMES = ["id", "name", "a", "b", "c", "x1", "rest", "$", "_", "é", "𠀀", "a\u200Cb", "__proto__", "constructor"];
const BASES = [
  "https://example.com/a/b?q#f", "http://u:p@a.b:8080/", "https://example.com/a+b/(c)/:d", "app://a/b/", "data:a/b", "file:///a/b",
  "http://[::1]/", "/relative",
];
const SEPARATORS = { protocol: "", username: "", password: ":", hostname: "", port: ":", pathname: "", search: "?", hash: "#" };

function joinComponents(components, colon = ":") {
  const text = (name) => (components[name] === undefined ? "" : SEPARATORS[name].replace(":", name === "password" ? colon : ":") + components[name]);
  const credentials = text("username") + text("password");
  const authority = (credentials && `${credentials}@`) + text("hostname") + text("port");
  const start = components.protocol === undefined ? "" : components.protocol + (components.hostname === undefined ? colon : "://");
  return start + authority + text("pathname") + text("search") + text("hash");
}

/**
 * The regular expression for a repeated group can take exponential time, which is what other implementations run for
 * every pattern. So a pattern that has such a group gets only inputs whose components are short.
 */
function isShort(input) {
  const result = new URLPattern().exec(...input);
  return result === null || COMPONENTS.every((name) => result[name].input.length <= 18);
}

/** Without `makesExpressions`, each regular expression comes from a fixed list, on which no engine backtracks for long. */
export function patternGenerator(seed, makesExpressions = true) {
  const { below, pick } = generator(seed);
  const expression = expressionGenerator({ below, pick });
  const chance = (percent) => below(100) < percent;
  const repeat = (count, make) => Array.from({ length: count }, make);
  /** How often, in percent, the current case has odd text. Most cases have none, so that they get as far as matching. */
  let oddness = 0;
  const word = (name) => pick(WORDS[name][+chance(oddness)]);
  const escape = (text) => text.replace(/[+*?:{}()\\]/g, "\\$&");

  /** Gives a piece of a pattern, and a function that makes text for it. */
  function piece(name) {
    if (chance(oddness / 4)) return [pick(BAD_SYNTAX), () => ""];
    const text = word(name);
    if (chance(45)) return [escape(text), () => text];
    const [source, ...samples] = chance(15) ? pick(EXPRESSIONS) : makesExpressions && chance(15) ? expression() : [];
    const label = chance(60) ? `:${pick(NAMES)}` : "";
    const hasBraces = chance(40);
    const group = hasBraces && chance(30) ? "" : source ? `${label}(${source})` : label || "*";
    const prefix = hasBraces ? (chance(70) ? text : "") : name === "pathname" && chance(70) ? "/" : "";
    const suffix = hasBraces && chance(30) ? word(name) : "";
    const modifier = chance(60) ? "" : pick(["?", "*", "+"]);
    const body = escape(prefix) + group + escape(suffix);
    const value = () => (group === "" ? "" : source ? pick(samples) : repeat(1 + below(2), () => word(name)).join(""));
    const turns = () => (modifier === "" ? 1 : below(modifier === "?" ? 2 : 3));
    return [(hasBraces ? `{${body}}` : body) + modifier, () => repeat(turns(), () => prefix + value() + suffix).join("")];
  }

  function component(name) {
    const count = name === "pathname" || name === "hostname" ? 1 + below(4) : chance(5) ? 0 : 1 + +chance(25);
    const pieces = repeat(count, () => piece(name));
    if (name === "pathname" && chance(70)) pieces.unshift(["/", () => "/"]);
    return [pieces.map(([source]) => source).join(""), () => pieces.map(([, sample]) => sample()).join("")];
  }

  function mutate(name, text) {
    const at = below(text.length + 1);
    return chance(20) ? text.toUpperCase() : text.slice(0, at) + (chance(60) ? word(name) : "") + text.slice(at + below(2));
  }

  function inputFor(samplers, base) {
    const texts = Object.fromEntries(samplers.map(([name, sample]) => [name, chance(12) ? mutate(name, sample()) : sample()]));
    if (chance(15)) texts[pick(["username", "port", "search", "hash"])] ??= word(pick(["port", "search"]));
    if (chance(40)) return [base !== undefined && chance(80) ? { ...texts, baseURL: base } : texts];
    if (base !== undefined && chance(80)) return [joinComponents(texts), base];
    return [joinComponents({ protocol: "https", hostname: texts.protocol && chance(20) ? undefined : "example.com", ...texts })];
  }

  /** Gives the `pattern`, `base` and `ignoreCase` to construct with, `inputs`, each a list of arguments for `exec`, and a request `target`. */
  return function nextCase() {
    oddness = pick([0, 0, 0, 8, 30]);
    const isString = chance(40);
    const base = chance(20) ? pick(BASES) : undefined;
    const needsOrigin = isString && (base === undefined ? chance(97) : chance(10));
    const odds = { protocol: needsOrigin ? 100 : 15, hostname: needsOrigin ? 90 : isString ? 0 : 25, pathname: 80, search: 15, hash: 10 };
    const compiled = COMPONENTS.filter((name) => chance(odds[name] ?? 6)).map((name) => [name, ...component(name)]);
    const sources = Object.fromEntries(compiled.map(([name, source]) => [name, source]));
    const isAffordable = compiled.some(([, source]) => /[^/][*+]/.test(source)) ? isShort : () => true;
    const samplers = compiled.map(([name, , sample]) => [name, sample]);
    const inputs = repeat(3, () => inputFor(samplers, base)).map((input) => (isAffordable(input) ? input : [{}]));
    const ignoreCase = chance(15);
    const inTarget = samplers.filter(([name]) => COMPONENTS.indexOf(name) >= COMPONENTS.indexOf("pathname") || chance(20));
    const anyTarget = joinComponents({ pathname: "/", ...Object.fromEntries(inTarget.map(([name, sample]) => [name, sample()])) });
    const target = isAffordable([anyTarget.startsWith("/") ? `http://h${anyTarget}` : anyTarget]) ? anyTarget : "/";
    if (isString) return { pattern: joinComponents(sources, chance(80) ? "\\:" : ":"), base, ignoreCase, inputs, target };
    return { pattern: base === undefined ? sources : { ...sources, baseURL: base }, ignoreCase, inputs, target };
  };
}

/** Constructs a case's pattern with any implementation of the class. */
export function construct(Pattern, { pattern, base, ignoreCase }) {
  return base === undefined ? new Pattern(pattern, { ignoreCase }) : new Pattern(pattern, base, { ignoreCase });
}
