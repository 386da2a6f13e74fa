/** The `TypeError` that an invalid URL throws. It never holds the input, which may have a password in it. */
export interface InvalidURLError extends TypeError {
  code: "ERR_INVALID_URL";
  /** The standard's name for the error, such as `"port-out-of-range"`; or `"too-long"`. */
  kind: string;
  /** The index of the error in the string that failed to parse. */
  offset: number;
  /** Whether the string that failed to parse is the base. */
  isInBase: boolean;
}

/**
 * Why a parse failed. It is not an `Error`, because `URL.parse` would then pay for a stack trace that it drops.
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
