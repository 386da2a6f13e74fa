// Policies and rewrites live in the one instance of the module `rules`, and JavaScript has a number for each.
//
// WebAssembly's memory never shrinks, so the only way to give it back is to drop the whole instance. That happens once
// the instance is much larger than the objects that are in use, and each of those is then loaded again on its next call.

import rules from "#wasm/rules";
import type { Exchange } from "./exchange.js";
import { withInstance } from "./instance.js";

/** Where an object is in the module. It has no reference to the instance, so that an idle object keeps no dropped one alive. */
interface Place {
  /** The `Exchange.id` of the instance. */
  instance: number;
  index: number;
  /** The part of that instance's `allowance` that is for this object. */
  allowance: number;
}

/** The memory that judging longer text takes is not the object's own, and is not kept for it. */
const LONG_TEXT = 64 << 10;

let collected: FinalizationRegistry<Place> | undefined;

function withdrawAllowance({ instance, allowance }: Place): void {
  if (rules.idle?.id === instance) withInstance(rules, (exchange) => exchange.allow(-allowance));
}

function orThrow<T>(result: T | Error): T {
  if (result instanceof Error) throw result;
  return result;
}

/** An object in the module. Callbacks return their errors, because an exception would make the instance unusable. */
export class Handle {
  readonly #load: (exchange: Exchange) => number | Error;
  readonly #place: Place;

  /**
   * `load` makes the object in an instance, and gives its index there. This first copy gets no allowance, so a loop that
   * makes objects and throws them away stays small, even if it never lets the garbage collector run.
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
      // An object can also grow in a call, as when a regular expression fills its cache. With twice the growth allowed,
      // loading the live objects again never takes longer than making the garbage did.
      const allowance = 2 * ((textLength > LONG_TEXT ? sizeOnceLoaded : exchange.memorySize) - sizeBefore);
      place.allowance += allowance;
      exchange.allow(allowance);
      return result;
    }));
  }
}
