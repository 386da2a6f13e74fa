// Reads the diagnoses, which say why input failed, from a reply of the WebAssembly module. `reply.rs` writes them.

import { type Exchange, ReplyReader, TOO_LONG } from "./exchange.js";
import type { ErrorKind, NoteKind } from "./kinds.js";

/** One cause, its place, and what to write instead. It has no password in it, and its wording may change. */
export interface Diagnosis {
  /** The name of the error, such as `"port-out-of-range"`. */
  kind: ErrorKind | NoteKind;
  /** The cause, in one line with literal text between backticks. */
  message: string;
  /** What to write instead, if the mistake is a known one. */
  hint: string | null;
  /** The indices of the text at fault, ready for `slice`, or `null` if the error is about no one place. */
  place: { start: number; end: number } | null;
}

/** @internal */
export type Found = Diagnosis & { isNote: boolean; isWarning: boolean; suggestion: string | null };

/** The module gets a lone surrogate as U+FFFD or U+FFFF. This finds that character's name in a message, to correct it. */
const STAND_IN = /(an unprintable|the replacement) character \(U\+FFF[DF]\)/;

/**
 * Writes `text` to the module, calls `operation`, and reads the diagnoses in its reply. If `written` is given, the module gets
 * that instead. It is `text` with each lone surrogate replaced, so the indices are the same.
 * @internal
 */
export function diagnosesOf(exchange: Exchange, text: string, operation: (length: number) => void, written = text): Found[] {
  const length = exchange.tryWrite(written);
  if (length === TOO_LONG) {
    return [{ isNote: false, isWarning: false, kind: "too-long", message: "this is longer than the limit of 256 MiB of UTF-8", hint: null, suggestion: null, place: null }];
  }
  operation(length);
  return readDiagnoses(new ReplyReader(exchange), text);
}

/**
 * Reads the rest of a reply as diagnoses of `text`.
 * @internal
 */
export function readDiagnoses(reply: ReplyReader, text: string): Found[] {
  const found: Found[] = [];
  while (!reply.isFinished) {
    const [severity, kind, message] = [reply.number(), reply.text() as Found["kind"], reply.text()];
    const [hint, suggestion] = [reply.text() || null, reply.text() || null];
    const [hasPlace, start, end] = [reply.number() !== 0, reply.number(), reply.number()];
    const isLoneSurrogate = end === start + 1 && !text.slice(start, end).isWellFormed();
    const named = isLoneSurrogate ? message.replace(STAND_IN, `a lone surrogate (U+${text.charCodeAt(start).toString(16).toUpperCase()})`) : message;
    found.push({ isNote: severity === 1, isWarning: severity === 2, kind, message: named, hint, suggestion, place: hasPlace ? { start, end } : null });
  }
  return found;
}
