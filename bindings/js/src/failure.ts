import type { Diagnosis } from "./diagnosis.js";
import type { ErrorKind } from "./kinds.js";

/** The `TypeError` that an invalid URL throws. It never holds the input, which may have a password in it. */
export interface InvalidURLError extends TypeError {
  code: "ERR_INVALID_URL";
  /** The standard's name for the error, such as `"port-out-of-range"`; or `"too-long"`. */
  kind: ErrorKind;
  /** The index of the error in the string that failed to parse, or 0 if the error has no place. */
  offset: number;
  /** Whether the string that failed to parse is the base. */
  isInBase: boolean;
  /** The cause, its place and a hint, each by itself. The error's `message` joins them. */
  diagnosis: Diagnosis;
}

/** V8 defines a property faster from a descriptor that never changes, even with the assignment that must follow. */
const NOT_ENUMERABLE = { value: null, writable: true, configurable: true };

/**
 * A parse that failed. It is not an `Error`, because `URL.parse` would then pay for a stack trace and a reason that it drops.
 * @internal
 */
export class Failure {
  readonly #findReason: () => { diagnosis: Diagnosis; isInBase: boolean };

  constructor(findReason: () => { diagnosis: Diagnosis; isInBase: boolean }) {
    this.#findReason = findReason;
  }

  toError(): InvalidURLError {
    const { diagnosis: { kind, message, hint, place }, isInBase } = this.#findReason();
    const where = place === null ? kind : `${kind} at index ${place.start}`;
    const error = new TypeError(`Invalid ${isInBase ? "base URL" : "URL"}: ${message}${hint === null ? "" : `; ${hint}`} (${where})`) as InvalidURLError;
    // `Object.assign` would add a tenth to the time of a throw.
    error.code = "ERR_INVALID_URL";
    error.kind = kind as ErrorKind;
    error.offset = place?.start ?? 0;
    error.isInBase = isInBase;
    // It is not enumerable, so that a logged error does not say everything twice.
    Object.defineProperty(error, "diagnosis", NOT_ENUMERABLE).diagnosis = { kind, message, hint, place };
    return error;
  }
}
