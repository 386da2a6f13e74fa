/** The `TypeError` that an invalid URL throws. It never holds the input, which may have a password in it. */
export interface InvalidURLError extends TypeError {
  code: "ERR_INVALID_URL";
  /** The standard's name for the error, such as `"port-out-of-range"`; or `"too-long"`. */
  kind: string;
  /** Where it is, as an index into the string at fault. */
  offset: number;
  /** Whether that string is the base. */
  isInBase: boolean;
}

/**
 * Why a parse failed. It is cheaper than an `Error`, which takes a stack trace.
 * @internal
 */
export class Failure {
  readonly kind: string;
  readonly message: string;
  readonly offset: number;
  isInBase = false;

  constructor(kind: string, message: string, offset: number) {
    this.kind = kind;
    this.message = message;
    this.offset = offset;
  }

  toError(): InvalidURLError {
    const { kind, message, offset, isInBase } = this;
    const error = new TypeError(`Invalid ${isInBase ? "base URL" : "URL"}: ${message} (${kind} at index ${offset})`);
    return Object.assign(error, { code: "ERR_INVALID_URL" as const, kind, offset, isInBase });
  }
}
