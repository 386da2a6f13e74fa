// The parts of Web IDL's JavaScript binding that `URL` and `URLSearchParams` need.
// https://webidl.spec.whatwg.org/#javascript-binding

import { CONTENT } from "./comparison.js";

/** A string, or any URL object: this package's, the runtime's own, or a `Location`. */
export type URLLike = string | { readonly href: string };

/**
 * Converts a value to a string, and keeps any lone surrogates. Text for the WebAssembly module needs no more, since encoding it
 * as UTF-8 replaces them.
 */
export function toDOMString(value: unknown): string {
  // Web IDL throws for a symbol. A template literal does too, and `String(value)` does not.
  return typeof value === "string" ? value : `${value as string}`;
}

export function toOptionalDOMString(value: unknown): string | undefined {
  return value === undefined ? undefined : toDOMString(value);
}

export function toUSVString(value: unknown): string {
  return toDOMString(value).toWellFormed();
}

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

export function requireArguments(given: number, required: number, operation: string, ArgumentError = TypeError): void {
  if (given >= required) return;
  const error = new ArgumentError(`${operation} needs ${required === 1 ? "an argument" : `${required} arguments`}`);
  throw Object.assign(error, { code: "ERR_MISSING_ARGS" });
}

const ARRAY_VALUES = Array.prototype.values;
const ARRAY_ITERATOR = Object.getPrototypeOf([].values()) as Iterator<unknown>;
const ARRAY_NEXT = ARRAY_ITERATOR.next;

/**
 * Converts each item of an iterable, and gives `null` for any other value. It avoids `for…of`, which
 * would close the iterator on an error where Web IDL does not.
 */
export function toSequence<T, Context>(value: unknown, convert: (item: unknown, context: Context) => T, context: Context): T[] | null {
  const method = isObject(value) ? (value as Partial<Iterable<unknown>>)[Symbol.iterator] : undefined;
  if (method === undefined || method === null) return null;
  // Indexing an ordinary array does just what its iterator would, in a fraction of the time.
  if (method === ARRAY_VALUES && ARRAY_ITERATOR.next === ARRAY_NEXT && Array.isArray(value)) {
    // Most arrays here are pairs, and one that has to grow takes much longer to make.
    const items = new Array<T>(2);
    let count = 0;
    for (; count + 1 <= value.length; count++) items[count] = convert(value[count], context);
    if (items.length > count) items.length = count;
    return items;
  }
  const iterator: Iterator<unknown> = Reflect.apply(method, value, []);
  const next = iterator.next;
  const items: T[] = [];
  for (;;) {
    const result: unknown = Reflect.apply(next, iterator, []);
    if (!isObject(result)) throw new TypeError("an iterator's result must be an object");
    const step = result as IteratorResult<unknown>;
    if (step.done) return items;
    items.push(convert(step.value, context));
  }
}

/** Converts an object to a Web IDL record. Keys that differ only in their lone surrogates become one entry. */
export function toRecord(object: object): Map<string, string> {
  const record = new Map<string, string>();
  for (const key of Reflect.ownKeys(object)) {
    // Web IDL throws for a key that is a symbol. `CONTENT` is skipped, because a standard `URL` has no such property.
    if (key !== CONTENT && Reflect.getOwnPropertyDescriptor(object, key)?.enumerable) {
      record.set(toUSVString(key), toUSVString(Reflect.get(object, key)));
    }
  }
  return record;
}

/** Makes the members enumerable, as Web IDL requires and a class does not, and sets `Symbol.toStringTag`. */
export function definePrototype(prototype: object, tag: string): void {
  makeEnumerable(prototype, ["constructor"]);
  Object.defineProperty(prototype, Symbol.toStringTag, { value: tag, configurable: true });
}

/** What Node, Deno and Bun pass to a custom inspector. Older versions of Chai and Vitest pass nothing in its place. */
type Inspect = (value: unknown, options: object) => string;

/** Gives a class the properties of a Web IDL interface. `console.log` prints what `describe` returns. */
export function defineInterface<T extends object>(
  constructor: { prototype: T },
  name: string,
  describe: (object: T, show: (value: unknown) => string) => string,
): void {
  makeEnumerable(constructor, ["length", "name", "prototype"]);
  definePrototype(constructor.prototype, name);
  defineInspection(constructor, name, describe);
}

/**
 * Makes `console.log` print the name of the class, and what `describe` returns. The name is also the objects' tag, which
 * keeps Vue from putting them behind a proxy, through which their private fields could not be read.
 */
export function defineInspection<T extends object>(
  constructor: { prototype: T },
  name: string,
  describe: (object: T, show: (value: unknown) => string) => string,
): void {
  // A minifier may rename the class.
  Object.defineProperty(constructor, "name", { value: name });
  Object.defineProperty(constructor.prototype, Symbol.toStringTag, { value: name, configurable: true });
  function value(this: T, depth: number | null, options: object, inspect: Inspect = (part) => JSON.stringify(part)): string | T {
    if (Object.hasOwn(this, "constructor")) return this; // `this` is a prototype, whose getters would throw.
    if (depth !== null && depth < 0) return `[${this.constructor.name}]`;
    return `${this.constructor.name} ${describe(this, (part) => inspect(part, { ...options, depth }))}`;
  }
  const key = Symbol.for("nodejs.util.inspect.custom");
  Object.defineProperty(constructor.prototype, key, { value, writable: true, configurable: true });
}

function makeEnumerable(object: object, exceptions: string[]): void {
  for (const key of Object.getOwnPropertyNames(object)) {
    if (!exceptions.includes(key)) Object.defineProperty(object, key, { enumerable: true });
  }
}
