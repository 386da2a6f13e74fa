// Sorts the keys of `index-keys.ts` into a trie. It is one array of numbers, because a search that went from object
// to object would spend most of its time waiting for memory.

import { END, SKIP, startsReading } from "./index-keys.js";

/**
 * A node is these numbers, and then four lists:
 *
 * 1. the codes of the characters that all keys through the node have next;
 * 2. the node for each character after those, by its code less `FirstCode`;
 * 3. for each reading that starts here, its code and its node;
 * 4. the indices of the patterns to run here, in rising order.
 */
export const enum Field {
  /** The lowest index of any pattern at or below this node. */
  LowestIndex,
  TextLength,
  FirstCode,
  ChildCount,
  AfterEnd,
  AfterSkip,
  ReadingCount,
  CandidateCount,
  Lists,
}

/** The root is at position 0. It is never a child, so 0 also means that there is no child. */
export const ROOT = 0;
export const NO_NODE = ROOT;

/** The trie stops branching at this depth, which bounds the recursion in building and in searching it. */
const MOST_LEVELS = 128;

export interface Entry {
  readonly key: string;
  readonly index: number;
}

/** Groups entries by the character that their keys have at `position`, which is empty for a key that ends there. */
function groupByCharacter(entries: readonly Entry[], position: number): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const character = entry.key.charAt(position);
    if (groups.has(character)) groups.get(character)!.push(entry);
    else groups.set(character, [entry]);
  }
  return groups;
}

/** Appends a node and all below it, and gives its position. The keys of `entries` agree before `start`. */
function addNode(cells: number[], entries: readonly Entry[], start: number, level: number): number {
  const { key, index } = entries[0]!;
  let end = start;
  while (key[end]! < END && entries.every((entry) => entry.key[end] === key[end])) end++;

  // Once only one pattern is left, running it is quicker than reading on.
  const isLeaf = entries.at(-1)!.index === index || level === MOST_LEVELS;
  const branches = isLeaf ? new Map([["", entries]]) : groupByCharacter(entries, end);
  const candidates = new Set(branches.get("")?.map((entry) => entry.index));
  const characters = [...branches.keys()].filter((character) => character !== "" && character < END).sort();
  const readings = [...branches.keys()].filter(startsReading);
  const firstCode = characters[0]?.charCodeAt(0) ?? 0;
  const childCount = characters.length === 0 ? 0 : characters.at(-1)!.charCodeAt(0) - firstCode + 1;

  const node = cells.length;
  cells.push(index, end - start, firstCode, childCount, NO_NODE, NO_NODE, readings.length, candidates.size);
  for (let position = start; position < end; position++) cells.push(key.charCodeAt(position));
  const children = cells.length;
  for (let slot = 0; slot < childCount; slot++) cells.push(NO_NODE);
  for (const reading of readings) cells.push(reading.charCodeAt(0), NO_NODE);
  for (const candidate of candidates) cells.push(candidate);

  const addBranch = (character: string, cell: number): void => {
    const branch = branches.get(character);
    if (branch) cells[cell] = addNode(cells, branch, end + 1, level + 1);
  };
  for (const character of characters) addBranch(character, children + character.charCodeAt(0) - firstCode);
  addBranch(END, node + Field.AfterEnd);
  addBranch(SKIP, node + Field.AfterSkip);
  readings.forEach((reading, slot) => addBranch(reading, children + childCount + 2 * slot + 1));
  return node;
}

/** `entries` must be in rising order of index. With none, the trie is empty. */
export function buildTrie(entries: readonly Entry[]): Int32Array {
  const cells: number[] = [];
  if (entries.length > 0) addNode(cells, entries, 0, 0);
  return new Int32Array(cells);
}
