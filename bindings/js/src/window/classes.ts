// Makes a window's own `URL` and `URLSearchParams`, so that a page which changes them changes no other page's.
// Each member checks its receiver and arguments, to throw the window's `TypeError`, and then calls the
// member of the same name in the main entry's class.

import { URLSearchParams, isURLSearchParams, toPairs } from "../search-params.js";
import { URL, isURL } from "../url.js";
import { definePrototype, isObject, requireArguments } from "../webidl.js";
import type { GlobalObject } from "../webidl2js-wrapper.js";
import { attach, implOf, wrap } from "./wrappers.js";

export type InterfaceName = "URL" | "URLSearchParams";
type Classes = Record<InterfaceName, { prototype: object }>;
type Member = (this: unknown, ...args: unknown[]) => unknown;

const classesByWindow = new WeakMap<GlobalObject, Classes>();

export function classesOf(window: GlobalObject): Classes {
  const classes = classesByWindow.get(window) ?? makeClasses(window);
  classesByWindow.set(window, classes);
  return classes;
}

/** For each member with an optional string argument, how many of its arguments are strings. For any other, its `length` says that. */
const STRING_ARGUMENTS = new Map(Object.entries({ URL: 2, parse: 2, canParse: 2, URLSearchParams: 1, delete: 2, has: 2 }));
const ITERATES = new Set(["entries", "keys", "values"]);

function makeClasses(window: GlobalObject): Classes {
  // The window's built-in classes are saved now, because a page's script can replace them later.
  const { TypeError } = window;
  const wrapIterator = iteratorWrapper(window);

  function checkArguments({ name, length }: { name: string; length: number }, args: unknown[]): void {
    requireArguments(args.length, length, name, TypeError);
    if (args.slice(0, STRING_ARGUMENTS.get(name) ?? length).some((value) => typeof value === "symbol")) {
      throw new TypeError(`${name} cannot convert a symbol to a string`);
    }
  }

  /** Gives the window's version of `member`. A static one has no `isImpl`, since it ignores its receiver. */
  function forward(member: Member, isImpl?: (value: unknown) => boolean): Member {
    const { name, length } = member;
    const { method } = {
      method(this: unknown, ...args: unknown[]): unknown {
        const impl = implOf(this);
        if (isImpl?.(impl) === false) throw new TypeError(`${name} was called on an object of the wrong class`);
        checkArguments(member, args);
        if (name === "forEach") return member.call(impl, callbackFor(this, args[0], args[1]));
        const result = member.apply(impl, args);
        if (isURL(result)) return wrap(result, classes.URL);
        if (isURLSearchParams(result)) return wrap(result, classes.URLSearchParams);
        return ITERATES.has(name) ? wrapIterator(result as Iterator<unknown>) : result;
      },
    };
    return Object.defineProperties(method, { name: { value: name }, length: { value: length } });
  }

  /** Makes `forEach` give its callback the wrapper, and not the implementation. */
  function callbackFor(wrapper: unknown, callback: unknown, thisArg: unknown) {
    if (typeof callback !== "function") throw new TypeError("forEach needs a function");
    return (value: string, name: string): unknown => Reflect.apply(callback, thisArg, [value, name, wrapper]);
  }

  function forwardMembers(from: object, to: object, isImpl?: (value: unknown) => boolean): void {
    for (const key of Object.keys(from)) {
      const descriptor = Object.getOwnPropertyDescriptor(from, key) as Record<string, unknown>;
      for (const part of ["get", "set", "value"]) {
        if (typeof descriptor[part] === "function") descriptor[part] = forward(descriptor[part] as Member, isImpl);
      }
      Object.defineProperty(to, key, descriptor);
    }
  }

  function makeClass(Impl: typeof URL | typeof URLSearchParams, isImpl: (value: unknown) => boolean, construct: (args: unknown[]) => object) {
    class Wrapper {
      constructor(...args: unknown[]) {
        checkArguments(Impl, args);
        attach(this, construct(args));
      }
    }
    Object.defineProperties(Wrapper, { name: { value: Impl.name }, length: { value: Impl.length } });
    forwardMembers(Impl, Wrapper);
    forwardMembers(Impl.prototype, Wrapper.prototype, isImpl);
    // The tag and the inspector use only the public members, so they serve as they are.
    for (const key of Object.getOwnPropertySymbols(Impl.prototype)) {
      const descriptor = Object.getOwnPropertyDescriptor(Impl.prototype, key)!;
      if (key === Symbol.iterator) descriptor.value = Reflect.get(Wrapper.prototype, "entries");
      Object.defineProperty(Wrapper.prototype, key, descriptor);
    }
    return Wrapper;
  }

  const classes: Classes = {
    URL: makeClass(URL, isURL, ([url, base]) => new URL(url as string, base as string)),
    URLSearchParams: makeClass(
      URLSearchParams,
      isURLSearchParams,
      ([init]) => new URLSearchParams(isObject(init) ? toPairs(init, TypeError).map(({ name, value }) => [name, value]) : (init as string)),
    ),
  };
  return classes;
}

const iterators = new WeakMap<object, Iterator<unknown>>();

/** Gives a function that makes one of the window's iterators from one of the main entry's. */
function iteratorWrapper({ Array, Object: { prototype: objectPrototype }, TypeError }: GlobalObject) {
  const prototype = {
    next(this: object): unknown {
      const iterator = iterators.get(this);
      if (iterator === undefined) throw new TypeError("next was called on an object of the wrong class");
      return Object.assign(Object.create(objectPrototype), iterator.next());
    },
  };
  Object.setPrototypeOf(prototype, Object.getPrototypeOf(Object.getPrototypeOf(Array.of().values())) as object);
  definePrototype(prototype, "URLSearchParams Iterator");
  return (iterator: Iterator<unknown>): object => {
    const wrapper = Object.create(prototype) as object;
    iterators.set(wrapper, iterator);
    return wrapper;
  };
}
