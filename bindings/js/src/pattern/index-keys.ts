// Describes what a URL must have to match a pattern, as strings that `trie.ts` sorts into a trie. A URL that
// matches the pattern fits at least one of its keys. The reverse need not hold, so a key can leave out whatever is hard.
//
// A key is a series of *readings*. Each starts with a character that says which component to read, and in which direction. Then
// comes what must be found there: printable ASCII, `SKIP` and `END`. For the path `/users/:id`, the reading is "the path,
// forwards", then `/users/`, `SKIP` and `END`.

import type { CompiledPattern } from "./compiled.js";
import type { Component } from "./component.js";
import { type Part, isOptional, isRepeated } from "./parts.js";
import { COMPONENT_NAMES, HOSTNAME } from "./types.js";

/** The end of the component, in the direction of the reading. */
export const END = "\x7F";
/** Any text up to the next delimiter or the end. */
export const SKIP = "\x80";
/** Any text at all. It occurs only in an outline (see `outlineOf`), and never in a key: a reading stops before it. */
const GAP = "\x81";

export const enum Direction {
  Forwards,
  Backwards,
  /** Forwards from any position. */
  Anywhere,
}

const FIRST_READING = 0x100;

function encodeReading(place: number, direction: Direction, ignoreCase: boolean): string {
  return String.fromCharCode(FIRST_READING + place * 8 + direction * 2 + +ignoreCase);
}

export const startsReading = (character: string): boolean => character.charCodeAt(0) >= FIRST_READING;

// These take the code of a character that starts a reading.
export const placeOf = (reading: number): number => (reading - FIRST_READING) >> 3;
export const directionOf = (reading: number): Direction => (reading >> 1) & 3;
export const isInLowercase = (reading: number): boolean => (reading & 1) === 1;

/** The components that most often tell patterns apart come first, because a search stops reading once one is left. */
const READING_ORDER = ["hostname", "pathname", "search", "port", "protocol", "hash", "username", "password"] as const;

/** An optional part, as in `/a{/b}?`, gives keys with it and without it, and so doubles a pattern's keys. Any further ones count as gaps. */
const MOST_EXPANDED_PARTS = 4;

/** Gives the part's fixed text, with `SKIP` for a wildcard that stays between delimiters and `GAP` for any other. */
function outlineOf(part: Part, delimiter: string): string {
  if (part.type === "fixed-text") return isRepeated(part) ? part.value + GAP : part.value;
  const staysInSegment = part.type === "segment-wildcard" && delimiter !== "" && !isRepeated(part);
  return part.prefix + (staysInSegment ? SKIP : GAP) + part.suffix;
}

/** Gives the start of an outline, up to its first `GAP`. That much can be compared with a URL in one pass. */
function leadOf(outline: string, delimiter: string): string {
  const [beforeGap = ""] = (outline + END).split(GAP, 1);
  // Where a wildcard ends inside its segment is unknown, so the rest of the segment is skipped with it.
  return beforeGap.replace(delimiter === "/" ? /\x80[^/\x7F]*/g : /\x80[^.\x7F]*/g, SKIP);
}

function readingsOf(outline: string, place: number, { delimiter, ignoreCase }: Component): string {
  const text = ignoreCase ? outline.toLowerCase() : outline;
  const read = (direction: Direction, content: string): string => (content === "" ? "" : encodeReading(place, direction, ignoreCase) + content);
  const lead = (direction: Direction): string => leadOf(direction === Direction.Forwards ? text : [...text].reverse().join(""), delimiter);
  // Hosts such as `*.example.com` tend to have fixed text at the end, and paths at the start, so that side is read first.
  const [first, second] = place === HOSTNAME ? [Direction.Backwards, Direction.Forwards] : [Direction.Forwards, Direction.Backwards];
  const firstLead = lead(first);
  if (firstLead.length === text.length + END.length) return read(first, firstLead);
  const innerTexts = text.split(/[\x80\x81]/).slice(1, -1).filter((inner) => inner !== delimiter);
  return read(first, firstLead) + read(second, lead(second)) + innerTexts.map((inner) => read(Direction.Anywhere, inner)).join("");
}

export function keysOf(pattern: CompiledPattern): Set<string> {
  let keys = [""];
  let expandedParts = 0;
  for (const name of READING_ORDER) {
    const place = COMPONENT_NAMES.indexOf(name);
    const component = pattern.components[place]!;
    if (component.isWildcard) continue;
    let outlines = [""];
    for (const part of component.parts) {
      const outline = outlineOf(part, component.delimiter);
      const variants = !isOptional(part) ? [outline] : expandedParts++ < MOST_EXPANDED_PARTS ? ["", outline] : [GAP];
      outlines = outlines.flatMap((start) => variants.map((variant) => start + variant));
    }
    const readings = outlines.map((outline) => readingsOf(outline, place, component));
    keys = keys.flatMap((start) => readings.map((reading) => start + reading));
  }
  return new Set(keys);
}
