// Compiles parts that have no regular expression of the user's own to a short list of steps. The steps make the same
// choices, in the same order, as https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list.
//
// Only a step that consumes text can lead back to an earlier one, so no loop can turn without consuming any.

import { type Part, isOptional, isRepeated } from "./parts.js";

export const enum Action {
  /** Consumes `text`. */
  Text,
  /** Consumes one or more characters other than `text`, as few as possible. */
  Lazy,
  /** Consumes one or more characters other than `text`, as many as possible. */
  Greedy,
  /** A `Lazy` or `Greedy` step after which only `text` or the end can come, so that it has no choice. */
  Run,
  /** Goes on if that leads to a match, and else goes to `skip`. */
  Optional,
  /** Writes the position to the entry `slot` of the bounds. */
  Save,
  /** Matches at the end of the text. */
  End,

  // The other actions are for regular expressions, in which an `Optional` can also lead backwards.
  /** Consumes a character at whose code `text` has a `1`. */
  OneOf,
  /** Goes on only at one of the `PLACES` in `follower`. */
  Assert,
  /** Like `Save`, and backtracking undoes it. */
  Mark,
  /** Makes the group that starts at `slot` absent. */
  Unmark,
}

/**
 * The bit masks for the assertions `^`, `$` and `\b`. Each side of a position has the edge of the text, a word character, or
 * another character. That makes nine pairs, and a mask has a bit for each pair at which its assertion holds.
 */
export const PLACES = { start: 0b000_000_111, end: 0b001_001_001, boundary: 0b010_101_010 };

export function placeOf(text: string, position: number): number {
  const side = (character: string | undefined): number => (character === undefined ? 0 : /\w/.test(character) ? 1 : 2);
  return 1 << (3 * side(text[position - 1]) + side(text[position]));
}

export interface Step {
  action: Action;
  text: string;
  next: number;
  skip: number;
  /** For `Optional`, the entry of the bounds to mark as `ABSENT` when it skips, or else `NO_SLOT`. */
  slot: number;
  /** For `Lazy` and `Greedy`, the code of the character that has to come next, or else `ANY_CHARACTER`. */
  follower: number;
}

export type Program = readonly Step[];

/** The start and the end of each group in turn. */
export type Bounds = Int32Array;

/** The start of a group that was left out. */
export const ABSENT = -1;
export const NO_SLOT = -1;
export const ANY_CHARACTER = -1;

class Compiler {
  readonly steps: Step[] = [];
  /** Whether nothing jumps to the end of `steps`, so that more text can join a last `Text` step. */
  #canExtendText = false;

  add(action: Action, text = "", slot = NO_SLOT): Step {
    const step = { action, text, next: this.steps.length + 1, skip: 0, slot, follower: ANY_CHARACTER };
    this.steps.push(step);
    this.#canExtendText = action === Action.Text;
    return step;
  }

  addText(text: string): void {
    if (this.#canExtendText) this.steps.at(-1)!.text += text;
    else if (text !== "") this.add(Action.Text, text);
  }

  addOptional(slot: number, addBody: () => void): void {
    const step = this.add(Action.Optional, "", slot);
    addBody();
    step.skip = this.steps.length;
    this.#canExtendText = false;
  }

  /** Adds the choice to consume `text`, which must not be empty, and then go back to the step `start`. */
  addLoop(text: string, start: number): void {
    this.addOptional(NO_SLOT, () => (this.add(Action.Text, text).next = start));
  }

  addFixedText(part: Part): void {
    if (part.modifier === "?") return this.addOptional(NO_SLOT, () => this.addText(part.value));
    if (!isOptional(part)) this.addText(part.value);
    if (isRepeated(part) && part.value !== "") this.addLoop(part.value, this.steps.length);
  }

  addGroup(part: Part, slot: number, delimiter: string): void {
    const isBare = part.prefix === "" && part.suffix === "";
    const isSegment = part.type === "segment-wildcard";
    // With no text between its turns, a repeated wildcard is one greedy wildcard, and `*` only lets it be empty.
    const isMerged = isBare && isRepeated(part);
    // A regular expression leaves out an optional group that would consume nothing, so a bare `(.*)?` is `(.+)?`.
    const canBeEmpty = isSegment ? isMerged && part.modifier === "*" : !(isBare && part.modifier === "?");
    const addWildcard = (): unknown => this.add(isSegment && !isMerged ? Action.Lazy : Action.Greedy, isSegment ? delimiter : "");
    const addBody = (): void => {
      this.addText(part.prefix);
      this.add(Action.Save, "", slot);
      const start = this.steps.length;
      if (canBeEmpty) this.addOptional(NO_SLOT, addWildcard);
      else addWildcard();
      if (isRepeated(part) && !isMerged) this.addLoop(part.suffix + part.prefix, start);
      this.add(Action.Save, "", slot + 1);
      this.addText(part.suffix);
    };
    if (isOptional(part) && !isMerged) this.addOptional(slot, addBody);
    else addBody();
  }
}

/** Uses what follows each wildcard to narrow down where it can end. */
function lookAhead(steps: Program): void {
  for (const step of steps) {
    if (step.action !== Action.Lazy && step.action !== Action.Greedy) continue;
    let after = steps[step.next]!;
    while (after.action === Action.Save) after = steps[after.next]!;
    if (after.action === Action.End || (after.action === Action.Text && after.text[0] === step.text)) step.action = Action.Run;
    else if (after.action === Action.Text) step.follower = after.text.charCodeAt(0);
  }
}

export function compileProgram(parts: readonly Part[], delimiter: string, ignoreCase: boolean): Program {
  const compiler = new Compiler();
  let groups = 0;
  for (const part of parts) {
    if (part.type === "fixed-text") compiler.addFixedText(part);
    else compiler.addGroup(part, 2 * groups++, delimiter);
  }
  compiler.add(Action.End);
  if (ignoreCase) for (const step of compiler.steps) step.text = step.text.toLowerCase();
  lookAhead(compiler.steps);
  return compiler.steps;
}
