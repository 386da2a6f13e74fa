// Ties each object of a window's classes to the object of the main entry's classes that does its work.
// All windows share these ties, so one window's methods accept another's objects, as in a browser.

import { CONTENT } from "../comparison.js";
import { isObject } from "../webidl.js";

/** A wrapper has its implementation in a property, and not in a map, so that a `Proxy` of the wrapper leads to it too. */
const IMPL = Symbol("impl");
const wrappers = new WeakMap<object, object>();

/** Gives the implementation behind a wrapper, and any other value as it is. */
export function implOf(value: unknown): unknown {
  // A plain read would pass through a proxy's `get` trap, which may put the implementation behind a proxy too.
  return (isObject(value) ? Reflect.getOwnPropertyDescriptor(value, IMPL)?.value : undefined) ?? value;
}

/** Makes `wrapper` stand for `impl`. */
export function attach<T extends object>(wrapper: object, impl: T): T {
  Reflect.set(wrapper, CONTENT, Reflect.get(impl, CONTENT));
  Object.defineProperty(wrapper, IMPL, { value: impl, configurable: true });
  wrappers.set(impl, wrapper);
  return wrapper as T;
}

/** Gives the wrapper of `impl`. If it has none yet, the new one is of the class `Wrapper`. */
export function wrap<T extends object>(impl: T, Wrapper: { prototype: object }): T {
  return (wrappers.get(impl) as T | undefined) ?? attach(Object.create(Wrapper.prototype) as object, impl);
}
