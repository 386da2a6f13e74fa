// Finds the first of many patterns that matches. A trie of the patterns' keys narrows them down to a few, and only
// those are run, so the trie can never cause a wrong match.

import type { CompiledPattern } from "./compiled.js";
import { Direction, directionOf, isInLowercase, keysOf, placeOf } from "./index-keys.js";
import { Field, NO_NODE, ROOT, buildTrie } from "./trie.js";
import { HOSTNAME, type Texts } from "./types.js";

/** The result when no pattern matches. It is higher than any index, so one `<` finds both a first match and a better one. */
export const NONE = 2 ** 30 - 1;

export class PatternIndex {
  readonly #patterns: readonly CompiledPattern[];
  readonly #cells: Int32Array;
  /** The lowest index that has matched in this search. Nodes that have only higher ones are passed over. */
  #best = NONE;

  constructor(patterns: readonly CompiledPattern[]) {
    this.#patterns = patterns;
    this.#cells = buildTrie(patterns.flatMap((pattern, index) => [...keysOf(pattern)].map((key) => ({ key, index }))));
  }

  /** Gives the index of the first pattern that matches, or `NONE`. */
  firstMatch(texts: Texts): number {
    this.#best = NONE;
    if (this.#cells.length > 0) this.#arrive(ROOT, texts);
    return this.#best;
  }

  /** Starts the readings of a node whose text has been found, and runs its patterns. */
  #arrive(node: number, texts: Texts): void {
    const cells = this.#cells;
    let cell = node + Field.Lists + cells[node + Field.TextLength]! + cells[node + Field.ChildCount]!;
    for (let left = cells[node + Field.ReadingCount]!; left > 0; left--, cell += 2) this.#read(cells[cell]!, cells[cell + 1]!, texts);
    for (let left = cells[node + Field.CandidateCount]!; left > 0 && cells[cell]! < this.#best; left--, cell++) {
      if (this.#patterns[cells[cell]!]!.matches(texts)) this.#best = cells[cell]!;
    }
  }

  #read(reading: number, node: number, texts: Texts): void {
    const place = placeOf(reading);
    const text = isInLowercase(reading) ? texts[place]!.toLowerCase() : texts[place]!;
    const delimiter = place === HOSTNAME ? "." : "/";
    const direction = directionOf(reading);
    if (direction === Direction.Forwards) this.#walk(node, texts, text, 0, 1, delimiter, null);
    else if (direction === Direction.Backwards) this.#walk(node, texts, text, text.length - 1, -1, delimiter, null);
    else {
      // Text can occur many times. Running its patterns again for each would take quadratic time.
      const reached = new Set<number>();
      for (let position = 0; position < text.length; position++) this.#walk(node, texts, text, position, 1, delimiter, reached);
    }
  }

  /** Follows `text` from `position` down the trie. `stride` is 1 to read forwards, and -1 to read backwards. */
  #walk(node: number, texts: Texts, text: string, position: number, stride: number, delimiter: string, reached: Set<number> | null): void {
    const cells = this.#cells;
    const end = stride === 1 ? text.length : -1;
    while (node !== NO_NODE && cells[node + Field.LowestIndex]! < this.#best) {
      const children = node + Field.Lists + cells[node + Field.TextLength]!;
      for (let cell = node + Field.Lists; cell < children; cell++, position += stride) {
        if (position === end || text.charCodeAt(position) !== cells[cell]) return;
      }

      let child = cells[node + Field.AfterEnd]!;
      if (position !== end) {
        const slot = text.charCodeAt(position) - cells[node + Field.FirstCode]!;
        child = slot >= 0 && slot < cells[node + Field.ChildCount]! ? cells[children + slot]! : NO_NODE;
      }
      const childPosition = position === end ? end : position + stride;
      const afterSkip = cells[node + Field.AfterSkip]!;
      const hasWork = cells[node + Field.ReadingCount]! + cells[node + Field.CandidateCount]! > 0;
      if (afterSkip === NO_NODE && !hasWork) {
        node = child;
        position = childPosition;
        continue;
      }

      // Routers list fixed text before wildcards, so trying it first most often lets the rest be passed over.
      if (child !== NO_NODE) this.#walk(child, texts, text, childPosition, stride, delimiter, reached);
      if (hasWork && !reached?.has(node)) {
        reached?.add(node);
        this.#arrive(node, texts);
      }
      if (afterSkip === NO_NODE) return;
      const stop = position === end ? -1 : stride === 1 ? text.indexOf(delimiter, position) : text.lastIndexOf(delimiter, position);
      node = afterSkip;
      position = stop === -1 ? end : stop;
    }
  }
}
