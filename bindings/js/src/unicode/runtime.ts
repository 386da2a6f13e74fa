// Answers the modules' questions about Unicode with the runtime's own `URL`, for `whurl/slim`. `src/npm/unicode.rs` in the
// library defines the questions.

import { toUnicode } from "punycode/punycode.es6.js";
import { decodeUtf8, encodeUtf8 } from "../utf8.js";

const PROCESS_LENIENTLY = 0;
const PROCESS_STRICTLY = 1;
const MAP = 2;

/** The runtime's class is saved on import, in case the program later assigns whurl's to `globalThis.URL`. */
const RuntimeURL = globalThis.URL;

/**
 * This label is appended to a domain. It is not ASCII, so the runtime checks every label, even one in Punycode, and does not read
 * the domain as an IPv4 address.
 */
const PADDING = ".é";

/** @see https://www.unicode.org/reports/tr46/#Processing */
function process(domain: string): string | null {
  if (!/[^ -~]|xn--/i.test(domain)) return domain.toLowerCase();
  // No host can have a `%`. Chromium would map the full-width one, and then take it for the start of an escape.
  if (domain.normalize("NFKC").includes("%")) return null;
  if (RuntimeURL === undefined) throw new Error("whurl/slim needs the runtime's URL for an international host. Import whurl instead.");
  try {
    // With escapes, a delimiter in the domain cannot end the host. Chromium writes some ASCII as escapes too.
    const host = toUnicode(decodeURIComponent(new RuntimeURL(`ws://${encodeURIComponent(domain + PADDING)}`).hostname));
    return host.endsWith(PADDING) ? host.slice(0, -PADDING.length) : null;
  } catch (error) {
    // The stack or the memory ran out, which says nothing about the domain.
    if ((error as Error).name === "RangeError" && !/input/.test((error as Error).message)) throw error;
    return null;
  }
}

/** What the options `UseSTD3ASCIIRules` and `CheckHyphens` refuse in a processed domain. */
const NOT_STRICT = /[^a-z\d.\-\x80-\u{10ffff}]|(?:^|\.)(?:-|[^.]{2}--)|-(?:\.|$)/u;

/**
 * Gives the IDNA mapping of one character. The runtime maps only whole, valid domains, so this tries the character between
 * digits, between Arabic letters and after a virama. A right-to-left letter or a joiner is valid in only some of those.
 */
function mapCharacter(character: string): string {
  for (const [before, after] of [["0", "0"], ["\u0628", "\u0628"], ["\u0915\u094D", ""]] as const) {
    const label = process(before + character + after);
    if (label !== null) return label.slice(before.length, label.length - after.length);
  }
  // The runtime also refuses what maps to forbidden ASCII, as a full-width slash does.
  const compatible = character.normalize("NFKC");
  return /[ -~]/.test(compatible) ? compatible : "\uFFFD";
}

function answer(question: number, text: string): string | null {
  if (question === MAP) return text.replace(/[A-Z]|[^\0-\x7f]/gu, mapCharacter).normalize("NFC");
  // The runtime does not tell a character's properties.
  const domain = question === PROCESS_LENIENTLY || question === PROCESS_STRICTLY ? process(text) : null;
  return question === PROCESS_STRICTLY && NOT_STRICT.test(domain ?? "") ? null : domain;
}

export function askUnicode(question: number, text: Uint8Array<ArrayBuffer>): Uint8Array | null {
  const result = answer(question, decodeUtf8(text));
  return result === null ? null : encodeUtf8(result);
}
