// All policies and rewrites live in one instance of the WebAssembly module `rules`. JavaScript knows each by an index.
//
// WebAssembly's memory never shrinks, so the only way to give it back is to drop the whole instance. To decide when, the instance
// has an *allowance*: a number of bytes that grows as objects are used, and shrinks as they are collected. Once its memory is
// 8 MB over that, the instance is dropped. Each live object is then compiled again on its next call.

import rules from "#wasm/rules";
import type { Exchange } from "./exchange.js";
import { withInstance } from "./instance.js";

/** Where an object is in the module. It has no reference to the instance, so that an idle object keeps no dropped one alive. */
interface Place {
  /** The `Exchange.id` of the instance. */
  instance: number;
  index: number;
  /** The bytes that this object has added to the instance's allowance. They are taken off again when it is collected. */
  allowance: number;
}

/** If an input is longer than this, the memory that its call takes is temporary, and adds nothing to the allowance. */
const LONG_TEXT = 64 << 10;

let collected: FinalizationRegistry<Place> | undefined;

function withdrawAllowance({ instance, allowance }: Place): void {
  if (rules.idle?.id === instance) withInstance(rules, (exchange) => exchange.allow(-allowance));
}

function orThrow<T>(result: T | Error): T {
  if (result instanceof Error) throw result;
  return result;
}

/**
 * A policy or a rewrite in the module. The callbacks `load` and `operation` return their errors and do not throw them, because an
 * exception makes `withInstance` drop the instance.
 */
export class Handle {
  readonly #load: (exchange: Exchange) => number | Error;
  readonly #place: Place;

  /**
   * `load` makes the object in an instance, and gives its index there. It is called now, and again after each drop. This first
   * call adds nothing to the allowance. So a loop that makes objects and throws them away stays small, even if it never lets the
   * garbage collector run.
   */
  constructor(load: (exchange: Exchange) => number | Error) {
    this.#load = load;
    this.#place = { instance: 0, index: 0, allowance: 0 };
    orThrow(withInstance(rules, (exchange) => this.#loadInto(exchange)));
    // Some versions of workerd have no `FinalizationRegistry`. The memory of a collected object is then kept until the next drop.
    if (typeof FinalizationRegistry === "function") (collected ??= new FinalizationRegistry(withdrawAllowance)).register(this, this.#place);
  }

  #loadInto(exchange: Exchange): number | Error {
    const index = this.#load(exchange);
    if (typeof index === "number") Object.assign(this.#place, { instance: exchange.id, index, allowance: 0 });
    return index;
  }

  /** Runs `operation` with the object's index, and throws its result if that is an error. `textLength` is the length of its input. */
  use<T>(textLength: number, operation: (exchange: Exchange, index: number) => T | Error): T {
    const place = this.#place;
    return orThrow(withInstance(rules, (exchange) => {
      const sizeBefore = exchange.memorySize;
      const index = place.instance === exchange.id ? place.index : this.#loadInto(exchange);
      const sizeOnceLoaded = exchange.memorySize;
      const result = typeof index === "number" ? operation(exchange, index) : index;
      // The growth in the call counts too, as when a regular expression fills its cache. It is doubled so that an instance has
      // room for as much garbage as live objects. Compiling those again then takes no longer than making the garbage did.
      const allowance = 2 * ((textLength > LONG_TEXT ? sizeOnceLoaded : exchange.memorySize) - sizeBefore);
      place.allowance += allowance;
      exchange.allow(allowance);
      return result;
    }));
  }
}
