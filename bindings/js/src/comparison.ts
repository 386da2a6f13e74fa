/**
 * The key of the only own property of a `URL` or a `URLSearchParams`. Test runners cannot see private fields or getters, so
 * without this property their deep comparisons would find any two URLs equal.
 *
 * Its value depends only on what the object means, and not on the edits that led there. The value is changed
 * in place and never replaced, so that it stays true in a frozen object.
 */
export const CONTENT: unique symbol = Symbol.for("whurl.content");
