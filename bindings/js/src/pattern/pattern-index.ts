// Finds the first of many patterns that matches. A trie of the patterns' keys narrows them down to a few, and only
// those are run, so the trie can never cause a wrong match.

import type { CompiledPattern } from "./compiled.js";
import { Direction, END, type Reading, SKIP, decodeReading, keysOf } from "./index-keys.js";
import { HOSTNAME, type Texts } from "./types.js";

/** It is above every index, so that the lowest index of no patterns needs no case of its own. */
export const NONE = 2 ** 30 - 1;

/** The trie stops branching at this depth, which bounds the recursion in building and in searching it. */
const MOST_LEVELS = 128;

const END_CODE = 0x7f;

interface Entry {
  readonly key: string;
  readonly index: number;
}

class TrieNode {
  /** The lowest index of any pattern at or below this node. */
  readonly lowestIndex: number;
  /** The characters that all keys through this node have next, in the order of the reading. */
  readonly text: string;
  /** The patterns to run once `text` is found, in rising order. */
  readonly candidates: number[] = [];
  /** The node for each next character, by its code less `firstCode`. */
  readonly children: (TrieNode | null)[] = [];
  firstCode = 0;
  afterSkip: TrieNode | null = null;
  /** The nodes at which another reading starts. */
  readonly turns: (Reading & { readonly node: TrieNode })[] = [];
  /** The last search that ran `candidates` and `turns`. A reading from any position can come here many times. */
  lastSearch = 0;

  /** `entries` are in rising order of index, and their keys agree before `start`. */
  constructor(entries: readonly Entry[], start: number, level: number) {
    const { key, index } = entries[0]!;
    this.lowestIndex = index;
    let end = start;
    while (key[end]! < END && entries.every((entry) => entry.key[end] === key[end])) end++;
    this.text = key.slice(start, end);

    const isLeaf = entries.at(-1)!.index === index || level === MOST_LEVELS;
    const branches = new Map<string, Entry[]>();
    for (const entry of entries) {
      const character = isLeaf ? undefined : entry.key[end];
      if (character === undefined) {
        if (entry.index !== this.candidates.at(-1)) this.candidates.push(entry.index);
      } else if (branches.has(character)) branches.get(character)!.push(entry);
      else branches.set(character, [entry]);
    }
    for (const character of [...branches.keys()].sort()) this.#addBranch(character, new TrieNode(branches.get(character)!, end + 1, level + 1));
  }

  /** Branches must be added in rising order of their characters. */
  #addBranch(character: string, node: TrieNode): void {
    const reading = decodeReading(character);
    if (reading) this.turns.push({ ...reading, node });
    else if (character === SKIP) this.afterSkip = node;
    else {
      if (this.children.length === 0) this.firstCode = character.charCodeAt(0);
      while (this.firstCode + this.children.length < character.charCodeAt(0)) this.children.push(null);
      this.children.push(node);
    }
  }
}

export class PatternIndex {
  readonly #patterns: readonly CompiledPattern[];
  readonly #root: TrieNode | null;
  #searches = 0;
  /** The lowest index that has matched in this search. Nodes that have only higher ones are passed over. */
  #best = NONE;

  constructor(patterns: readonly CompiledPattern[]) {
    this.#patterns = patterns;
    const entries = patterns.flatMap((pattern, index) => [...keysOf(pattern)].map((key) => ({ key, index })));
    this.#root = entries.length === 0 ? null : new TrieNode(entries, 0, 0);
  }

  /** Gives the index of the first pattern that matches, or `NONE`. That pattern then holds its groups for `texts`. */
  firstMatch(texts: Texts): number {
    this.#best = NONE;
    this.#searches++;
    if (this.#root) this.#visit(this.#root, texts, "", 0, 1, "");
    return this.#best;
  }

  /** Goes on reading `text` at `position`. `stride` is 1 to read forwards, and -1 to read backwards. */
  #visit(node: TrieNode, texts: Texts, text: string, position: number, stride: number, delimiter: string): void {
    if (node.lowestIndex >= this.#best) return;
    const end = stride === 1 ? text.length : -1;
    const expected = node.text;
    for (let offset = 0; offset < expected.length; offset++, position += stride) {
      if (position === end || text.charCodeAt(position) !== expected.charCodeAt(offset)) return;
    }

    const slot = (position === end ? END_CODE : text.charCodeAt(position)) - node.firstCode;
    const child = slot >= 0 && slot < node.children.length ? node.children[slot] : null;
    if (child) this.#visit(child, texts, text, position === end ? end : position + stride, stride, delimiter);

    if (node.afterSkip !== null && node.afterSkip.lowestIndex < this.#best) {
      const stop = position === end ? -1 : stride === 1 ? text.indexOf(delimiter, position) : text.lastIndexOf(delimiter, position);
      this.#visit(node.afterSkip, texts, text, stop === -1 ? end : stop, stride, delimiter);
    }

    if (node.turns.length + node.candidates.length > 0 && node.lastSearch !== this.#searches) this.#arrive(node, texts);
  }

  #arrive(node: TrieNode, texts: Texts): void {
    node.lastSearch = this.#searches;
    for (const { place, direction, isInLowercase, node: start } of node.turns) {
      const text = isInLowercase ? texts[place]!.toLowerCase() : texts[place]!;
      const delimiter = place === HOSTNAME ? "." : "/";
      if (direction === Direction.Forwards) this.#visit(start, texts, text, 0, 1, delimiter);
      else if (direction === Direction.Backwards) this.#visit(start, texts, text, text.length - 1, -1, delimiter);
      else for (let position = 0; position < text.length; position++) this.#visit(start, texts, text, position, 1, delimiter);
    }
    for (const index of node.candidates) {
      if (index >= this.#best) break;
      if (this.#patterns[index]!.matches(texts)) this.#best = index;
    }
  }
}
