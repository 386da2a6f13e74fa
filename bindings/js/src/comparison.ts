/**
 * The key of the one own property that a `URL` or a `URLSearchParams` has. The deep comparisons of test
 * runners see neither private fields nor a prototype's getters, and without it would take any two for equal.
 *
 * Its value depends only on what the object means, and not on the edits that led there. The value is changed
 * in place and never replaced, so that it stays true in a frozen object.
 */
export const CONTENT: unique symbol = Symbol.for("whurl.content");
