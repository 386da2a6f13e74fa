// The entry `whurl/webidl2js-wrapper`, through which jsdom gives each window a `URL` and a `URLSearchParams`.
// Its shape is that of https://github.com/jsdom/webidl2js#for-interfaces.

import { URLSearchParams as URLSearchParamsImpl, isURLSearchParams } from "./search-params.js";
import { URL as URLImpl, isURL } from "./url.js";
import { type InterfaceName, classesOf } from "./window/classes.js";
import { attach, implOf, wrap } from "./window/wrappers.js";

/** A global object, such as a jsdom window. Only these of its properties are read. */
export interface GlobalObject {
  Array: ArrayConstructor;
  Object: ObjectConstructor;
  TypeError: TypeErrorConstructor;
}

/**
 * What webidl2js generates for an interface. A *wrapper* is an object of a window's class. Its
 * *implementation* is an object of the main entry's class, and such an object is its own wrapper too.
 */
export interface InterfaceModule<T> {
  /** Defines the class on `globalObject`, if `globalNames` has `"Window"` or `"Worker"`. */
  install(globalObject: GlobalObject, globalNames: readonly string[]): void;
  /** Whether `value` is a wrapper, from any window. */
  is(value: unknown): value is T;
  /** Whether `value` is an implementation. */
  isImpl(value: unknown): value is T;
  /** Gives the implementation of a wrapper, and throws the window's `TypeError` for any other value. */
  convert(globalObject: GlobalObject, value: unknown, options?: { context?: string }): T;
  /** Makes a wrapper from the constructor's arguments. */
  create(globalObject: GlobalObject, constructorArgs?: readonly unknown[]): T;
  /** Like `create`, but gives the implementation. */
  createImpl(globalObject: GlobalObject, constructorArgs?: readonly unknown[]): T;
  /** Like `create`, but makes an existing object the wrapper. */
  setup(wrapper: object, globalObject: GlobalObject, constructorArgs?: readonly unknown[]): T;
}

function interfaceModule<T extends object>(
  name: InterfaceName,
  Impl: new (...args: never[]) => T,
  isImpl: (value: unknown) => value is T,
): InterfaceModule<T> {
  const construct = (args: readonly unknown[] = []): T => new Impl(...(args as never[]));
  const create = (globalObject: GlobalObject, args?: readonly unknown[]): T => wrap(construct(args), classesOf(globalObject)[name]);
  return {
    install(globalObject, globalNames) {
      const isWindow = globalNames.includes("Window");
      if (!isWindow && !globalNames.includes("Worker")) return;
      const value = classesOf(globalObject)[name];
      for (const key of isWindow && name === "URL" ? [name, "webkitURL"] : [name]) {
        Object.defineProperty(globalObject, key, { value, writable: true, configurable: true });
      }
    },
    is: (value): value is T => isImpl(implOf(value)),
    isImpl,
    convert(globalObject, value, { context = "The value" } = {}) {
      const impl = implOf(value);
      if (!isImpl(impl)) throw new globalObject.TypeError(`${context} is not a ${name}`);
      return impl;
    },
    create,
    createImpl: (globalObject, args) => implOf(create(globalObject, args)) as T,
    setup: (wrapper, _, args) => attach(wrapper, construct(args)),
  };
}

/**
 * The `URL` interface. On a window, `install` defines `webkitURL` too.
 *
 * @example
 * const window = { Array, Object, TypeError };
 * URL.install(window, ["Window"]);
 * new window.URL("https://example.com").href; // "https://example.com/"
 */
export const URL: InterfaceModule<URLImpl> = interfaceModule("URL", URLImpl, isURL);

/** The `URLSearchParams` interface. */
export const URLSearchParams: InterfaceModule<URLSearchParamsImpl> =
  interfaceModule("URLSearchParams", URLSearchParamsImpl, isURLSearchParams);
