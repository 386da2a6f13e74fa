// https://urlpattern.spec.whatwg.org/#url-pattern-create

import { parse } from "../core.js";
import { Failure } from "../failure.js";
import type { Parsed } from "../parsed.js";
import {
  SPECIAL_SCHEMES, canonicalHash, canonicalHostname, canonicalIPv6Hostname, canonicalOpaquePathname, canonicalPassword,
  canonicalPathname, canonicalPort, canonicalProtocol, canonicalSearch, canonicalUsername,
} from "./canonicalize.js";
import { CompiledPattern } from "./compiled.js";
import { Component } from "./component.js";
import { type Offsets, parseConstructorString } from "./constructor-string.js";
import { type Fail, type InvalidURLPatternError, QUESTION_MARK_IN_GROUP, patternError } from "./error.js";
import { completeComponent, inheritedComponents } from "./init.js";
import { misplacedBaseError } from "./input.js";
import { isTooLong } from "./limit.js";
import type { Syntax } from "./parts.js";
import type { ComponentName, URLPatternInit, URLPatternInput } from "./types.js";

function syntaxOf(canonicalize: Syntax["canonicalize"], delimiter = "", prefix = ""): Syntax {
  return { canonicalize, delimiter, prefix };
}

/**
 * Finds out where and why a pattern's fixed text is not a valid protocol, host or port. It looks at `rest` only up to the first
 * character of pattern syntax, such as `*` or `:`.
 */
function causeInText(name: ComponentName, rest: string): { offset: number; message?: string } | null {
  if (name === "protocol") return { offset: /^[a-z][a-z\d.-]*(?=[^a-z\d.\\:*({}?+-])/i.exec(rest)?.[0].length ?? 0 };
  const [before, text] = [name === "hostname" ? "ws://" : "a://h:", rest.split(/[\\:*({}?+]/, 1)[0]];
  const result = (name === "hostname" || name === "port") && text ? parse(before + text) : null;
  if (!(result instanceof Failure)) return null;
  const { offset, diagnosis: { message, hint } } = result.toError();
  return { offset: Math.max(offset - before.length, 0), message: hint === null ? message : `${message}; ${hint}` };
}

/** The compiled form of `*`. Most components are just that, and it means the same in each, so all patterns share one. */
let wildcard: Component | undefined;

/**
 * `offset` is where `text` starts in what the user wrote. It is negative if a base URL's path was put before that, and
 * `null` if all of `text` is from a base URL.
 */
function compileComponent(name: ComponentName, text: string, offset: number | null, syntax: Syntax, ignoreCase = false): Component {
  const fail: Fail = (kind, index, cause, message) => {
    const found = kind === "invalid-text" && index !== null ? causeInText(name, text.slice(index)) : null;
    const at = offset === null || index === null ? null : Math.max(offset + index + (found?.offset ?? 0), 0);
    throw patternError(kind, name, at, cause, found?.message ?? message);
  };
  return text === "*" ? (wildcard ??= new Component(text, syntax, false, fail)) : new Component(text, syntax, ignoreCase, fail);
}

/** @see https://urlpattern.spec.whatwg.org/#protocol-component-matches-a-special-scheme */
function matchesSpecialScheme(protocol: Component): boolean {
  return SPECIAL_SCHEMES.some((scheme) => protocol.matches(scheme));
}

function parseBase(baseURL: string | undefined): Parsed | undefined {
  const base = baseURL === undefined ? undefined : parse(baseURL);
  if (base instanceof Failure) throw patternError("invalid-base", null, null, base.toError());
  return base;
}

function compileInit(init: URLPatternInit, base: Parsed | undefined, offsets: Offsets, ignoreCase: boolean): CompiledPattern {
  const inherited = base && inheritedComponents(init, base, "pattern");

  function textOf(name: ComponentName): string {
    const given = init[name];
    return given === undefined ? (inherited?.[name] ?? "*") : completeComponent(name, given, base, "pattern");
  }

  function compile(name: ComponentName, syntax: Syntax, ignoresCase = false, text = textOf(name)): Component {
    const given = init[name];
    if (given === undefined) return compileComponent(name, text, null, syntax, ignoresCase);
    if (isTooLong(given)) throw patternError("too-long", name, null);
    // Only the protocol loses text at its end. The other components lose or gain it at their start.
    const shift = name === "protocol" ? 0 : given.length - text.length;
    return compileComponent(name, text, (offsets[name] ?? 0) + shift, syntax, ignoresCase);
  }

  const protocol = compile("protocol", syntaxOf(canonicalProtocol));
  const isIPv6 = /^(?:\[.|[{\\]\[)/s.test(textOf("hostname"));
  const port = textOf("port");
  const isDefaultPort = /^\d+$/.test(port) && !isTooLong(port) && canonicalPort(port, textOf("protocol")) === "";
  return new CompiledPattern([
    protocol,
    compile("username", syntaxOf(canonicalUsername)),
    compile("password", syntaxOf(canonicalPassword)),
    compile("hostname", syntaxOf(isIPv6 ? canonicalIPv6Hostname : canonicalHostname, ".")),
    compile("port", syntaxOf(canonicalPort), false, isDefaultPort ? "" : port),
    compile("pathname", matchesSpecialScheme(protocol) ? syntaxOf(canonicalPathname, "/", "/") : syntaxOf(canonicalOpaquePathname), ignoreCase),
    compile("search", syntaxOf(canonicalSearch), ignoreCase),
    compile("hash", syntaxOf(canonicalHash), ignoreCase),
  ]);
}

/** @throws A `TypeError` for a bad pattern. */
export function createPattern(input: URLPatternInput, baseURL: string | undefined, ignoreCase: boolean): CompiledPattern {
  if (typeof input !== "string") {
    if (baseURL !== undefined) throw misplacedBaseError();
    return compileInit(input, parseBase(input.baseURL), {}, ignoreCase);
  }
  const base = parseBase(baseURL);
  if (isTooLong(input)) throw patternError("too-long", null, null);
  const { init, offsets } = parseConstructorString(input, isSpecialProtocol);
  if (base === undefined && init.protocol === undefined) throw patternError("missing-protocol", null, 0);
  try {
    return compileInit(init, base, offsets, ignoreCase);
  } catch (error) {
    throw withCauseIn(input, error);
  }
}

/**
 * In a constructor string, the `?` of `/(?:a)` starts the query, so the path seems to have an unclosed `(`. This replaces that
 * error with the real cause: a group cannot start with `?`.
 */
export function withCauseIn(input: string, error: unknown): unknown {
  const { kind, component, offset } = error as InvalidURLPatternError;
  if (kind !== "unclosed-parenthesis" || offset === null || !input.startsWith("(?", offset)) return error;
  return patternError("invalid-regexp", component, offset + "(".length, undefined, QUESTION_MARK_IN_GROUP);
}

function isSpecialProtocol(protocol: string, doubtfulColon: number | null): boolean {
  try {
    return matchesSpecialScheme(compileComponent("protocol", protocol, 0, syntaxOf(canonicalProtocol)));
  } catch (error) {
    if ((error as InvalidURLPatternError).kind !== "invalid-text" || doubtfulColon === null) throw error;
    const message = "this colon would end a protocol, and the text before it is none; for a colon itself, write `{\\:}`";
    throw patternError("invalid-text", "protocol", doubtfulColon, undefined, message);
  }
}
