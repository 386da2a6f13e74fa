// Policies for URLs from strangers. `policy.rs` is the other side.

import { failureOf, loadBase } from "./core.js";
import { readDiagnoses } from "./diagnosis.js";
import { type Exchange, ReplyReader, TOO_LONG } from "./exchange.js";
import { Handle } from "./handle.js";
import { joined } from "./job.js";
import { urlOfAddress } from "./jobs.js";
import type { ErrorKind } from "./kinds.js";
import { URL } from "./url.js";
import { type URLLike, defineInspection, toDOMString } from "./webidl.js";

/** The keys of a policy file. With none, a policy allows `http` and `https` with no credentials, to public hosts. */
export interface PolicyRules {
  schemes?: readonly string[];
  ports?: readonly number[];
  /** Whether a username or a password is allowed. */
  credentials?: boolean;
  /** Hosts, addresses, ranges or URL patterns. With this key, a URL must be covered by one, or have a trusted host. */
  allow?: readonly string[];
  /** Hosts, addresses, ranges, URLs or URL patterns. All that is under one of them is refused. */
  deny?: readonly string[];
  /** Hosts such as `n8n:5678` that are allowed though their names are local or their addresses are not public. */
  "trusted-hosts"?: readonly string[];
  /** Ranges such as `10.1.0.0/16` that are open to every allowed URL, though they are not public. */
  "allow-addresses"?: readonly string[];
  /** Public ranges that are refused. */
  "deny-addresses"?: readonly string[];
}

/** The `TypeError` for a policy with a mistake. */
export interface PolicyError extends TypeError {
  code: "ERR_INVALID_POLICY";
  /** The key at fault. */
  key: string;
}

/** The `Error` for a URL or an address that a policy does not allow. It never holds a password. */
export class Refusal extends Error {
  readonly code = "ERR_URL_REFUSED";
  /** A name that does not change, such as `"address-not-public"`. For text that is no URL, it is that of the parser's error. */
  declare kind:
    | "scheme-not-allowed" | "credentials-not-allowed" | "port-not-allowed" | "address-not-public" | "address-denied" | "local-name"
    | "no-host" | "ambiguous-host" | "denied" | "not-allowed" | "encoded-separator" | "hidden-dot-segment" | ErrorKind;
  /** The policy's key that refused the URL or could allow it, such as `"schemes"`. It is `null` if no policy could allow it. */
  declare rule: string | null;
  /** The entry that refuses. */
  declare entry: string | null;
  /** The indices of the text at fault, ready for `slice`. */
  declare place: { start: number; end: number } | null;
  /** The whole URL that was probably meant. */
  declare suggestion: string | null;
}

type Shape = [description: string, fits: (value: unknown) => boolean];
const listOf = (fits: Shape[1]): Shape[1] => (value) => Array.isArray(value) && Array.from(value).every(fits);
const STRINGS: Shape = ["a list of strings", /* @__PURE__ */ listOf((entry) => typeof entry === "string")];
const SHAPES: Record<string, Shape> = {
  schemes: STRINGS,
  ports: ["a list of numbers from 0 to 65535", /* @__PURE__ */ listOf((port) => typeof port === "number" && port === (port & 0xffff))],
  credentials: ["true or false", (value) => typeof value === "boolean"],
  allow: STRINGS, deny: STRINGS, "trusted-hosts": STRINGS, "allow-addresses": STRINGS, "deny-addresses": STRINGS,
};

const policyError = (key: string, message: string) => Object.assign(new TypeError(`Invalid policy: ${message}`), { code: "ERR_INVALID_POLICY", key });
const sentence = ({ message, hint, kind }: { message: string; hint: string | null; kind: string }) => `${message}${hint === null ? "" : `; ${hint}`} (${kind})`;

function readRefusal(exchange: Exchange, text: string): Error {
  const reply = new ReplyReader(exchange);
  if (reply.isFinished) return new TypeError("this is not an IP address");
  const [rule, entry, found] = [reply.text() || null, reply.text() || null, readDiagnoses(reply, text)[0]!];
  const { kind, place, suggestion } = found;
  return Object.assign(new Refusal(`Refused: ${sentence(found)}`), { kind, rule, entry, place, suggestion });
}

/**
 * The rules that a URL from a stranger must keep to. It looks nothing up, so give your client a resolver that calls
 * {@link checkResolved}, and call {@link parse} at every redirect. `whurl/guard` has a `fetch` that does both.
 *
 * @example
 * const policy = new Policy({ schemes: ["https"] });
 * policy.parse("example.com/hook", { defaultScheme: "https" }).href; // "https://example.com/hook"
 */
export class Policy {
  readonly #file: PolicyRules;
  readonly #handle: Handle;

  static {
    defineInspection(this, "Policy", (policy, show) => show(policy.#file));
  }

  /**
   * Takes a policy file's JSON form, once parsed.
   * @throws A `PolicyError` for an unknown key, or an entry that is not valid, can match no URL, or would allow other people's sites.
   */
  constructor(file: PolicyRules = {}) {
    // A file's URL or a `Response` has no keys, and would make a policy with no rules.
    if (Object.prototype.toString.call(file) !== "[object Object]") throw policyError("", "it must be a plain object of rules, as JSON.parse gives");
    for (const [key, value] of Object.entries(file) as [string, unknown][]) {
      if (!Object.hasOwn(SHAPES, key)) throw policyError(key, `unknown key \`${JSON.stringify(key).slice(1, -1)}\`; the keys are ${Object.keys(SHAPES).join(", ")}`);
      const [description, fits] = SHAPES[key]!;
      if (!fits(value)) throw policyError(key, `\`${key}\` must be ${description}`);
    }
    this.#file = JSON.parse(JSON.stringify(file)) as PolicyRules;
    const lists = Object.entries(file).map(([key, value]: [string, unknown]) => [key, joined([key, ...[value].flat().map(String)])] as const);
    this.#handle = new Handle((exchange) => {
      const index = exchange.wasm.newPolicy();
      const refused = lists.find(([, list]) => !exchange.wasm.setRule(exchange.write(list), index));
      return refused ? policyError(refused[0], sentence(readDiagnoses(new ReplyReader(exchange), "")[0]!)) : index;
    });
  }

  /**
   * Parses what a stranger gave, and judges it. Use the URL that this gives, and never the input. With a `defaultScheme`,
   * text that starts with a host, such as `example.com/a`, gets that scheme.
   * @throws A `Refusal` if the input does not parse or breaks a rule, and an `InvalidURLError` if `base` does not parse.
   */
  parse(input: URLLike, { defaultScheme, base, ...others }: { defaultScheme?: string; base?: URLLike } = {}): URL {
    const [unknown] = Object.keys(others);
    if (unknown !== undefined) throw new TypeError(`the options are defaultScheme and base, and not ${JSON.stringify(unknown)}`);
    const [text, baseText] = [toDOMString(input), base === undefined ? undefined : toDOMString(base)];
    const scheme = defaultScheme === undefined ? "" : toDOMString(defaultScheme);
    if (defaultScheme !== undefined && !/^[a-z][a-z\d+.-]*:?$/i.test(scheme)) throw new TypeError("defaultScheme must be a scheme such as \"https\"");
    return new URL(this.#handle.use(text.length + (baseText?.length ?? 0), (exchange, index) => {
      if (baseText !== undefined && !loadBase(exchange, baseText)) return failureOf(text, baseText).toError();
      const length = exchange.tryWrite(`${scheme} ${text}`);
      if (length === TOO_LONG) return failureOf(text, baseText).toError();
      return exchange.wasm.judgeUrl(length, index, +(baseText !== undefined)) ? exchange.readText() : readRefusal(exchange, text);
    }));
  }

  /**
   * Judges an `address` that `host` resolved to, for a URL that has passed {@link parse}. Connect only to addresses that have passed.
   * @throws A `Refusal` if it is not allowed, and a `TypeError` if it is no IP address.
   */
  checkResolved(host: string, address: string): void {
    this.#checkAddress(address, [toDOMString(host)]);
  }

  /** Like {@link checkResolved}, where the host is not known. No host is then trusted. */
  checkAddress(address: string): void {
    this.#checkAddress(address, []);
  }

  #checkAddress(address: string, host: string[]): void {
    const input = joined([urlOfAddress(toDOMString(address)) ?? "", ...host]);
    this.#handle.use(input.length, (exchange, index) => (exchange.wasm.judgeAddress(exchange.write(input), index) ? "" : readRefusal(exchange, "")));
  }
}
