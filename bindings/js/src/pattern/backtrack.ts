// Runs a program by trying its choices in order. That is fastest for ordinary text, but could take exponential
// time, so it gives up once it has done a few times the work of reading the text and the program.

import { ABSENT, ANY_CHARACTER, Action, type Bounds, NO_SLOT, type Program, placeOf } from "./program.js";

const WORK_PER_CHARACTER = 16;
const MOST_OPEN_CHOICES = 1024;

/**
 * The stack of choices that are left to try. Each is three numbers: the index of a step, the next position in the text to try
 * after that step, and the last one to try.
 */
let choices: Int32Array | undefined;
const CHOICE_SIZE = 3;

/** Says whether `text` matches, and if so fills `bounds`. It gives `undefined` if it gave up. */
export function backtrack(program: Program, text: string, bounds: Bounds): boolean | undefined {
  const open = (choices ??= new Int32Array(MOST_OPEN_CHOICES * CHOICE_SIZE));
  let top = 0;
  let budget = WORK_PER_CHARACTER * (text.length + program.length);
  let index = 0;
  let position = 0;

  for (;;) {
    const step = program[index]!;
    budget--;
    switch (step.action) {
      case Action.Text:
        if (position === text.length || text.charCodeAt(position) !== step.text.charCodeAt(0)) break;
        budget -= step.text.length;
        if (step.text.length > 1 && !text.startsWith(step.text, position)) break;
        position += step.text.length;
        index = step.next;
        continue;
      case Action.Save:
        bounds[step.slot] = position;
        index = step.next;
        continue;
      case Action.End:
        if (position === text.length) return true;
        break;
      case Action.OneOf:
        if (position === text.length || step.text[text.charCodeAt(position)] !== "1") break;
        position++;
        index = step.next;
        continue;
      case Action.Assert:
        if (!(step.follower & placeOf(text, position))) break;
        index = step.next;
        continue;
      case Action.Mark:
      case Action.Unmark:
        // This entry is no real choice. It holds the group's old bound, which backtracking puts back.
        if (top === open.length) return undefined;
        open[top] = ~step.slot;
        open[top + 1] = bounds[step.slot] ?? ABSENT;
        top += CHOICE_SIZE;
        bounds[step.slot] = step.action === Action.Mark ? position : ABSENT;
        index = step.next;
        continue;
      case Action.Optional:
        if (top === open.length) return undefined;
        open[top] = index;
        open[top + 1] = open[top + 2] = position;
        top += CHOICE_SIZE;
        index = step.next;
        continue;
      default: {
        const stop = step.text === "" ? -1 : text.indexOf(step.text, position);
        const end = stop === -1 ? text.length : stop;
        if (end === position) break;
        if (step.text !== "") budget -= end - position;
        if (step.action === Action.Run) {
          position = end;
          index = step.next;
          continue;
        }
        // The wildcard's first end is picked below, in the same way as its later ones.
        if (top === open.length) return undefined;
        open[top] = index;
        open[top + 1] = step.action === Action.Lazy ? position + 1 : end;
        open[top + 2] = step.action === Action.Lazy ? end : position + 1;
        top += CHOICE_SIZE;
      }
    }

    for (; top > 0 && open[top - CHOICE_SIZE]! < 0; top -= CHOICE_SIZE) bounds[~open[top - CHOICE_SIZE]!] = open[top - 2]!;
    // Backtracking resumes at the latest choice that is left to try.
    if (top === 0) return false;
    if (budget < 0) return undefined;
    const { action, follower, next, skip, slot } = program[open[top - CHOICE_SIZE]!]!;
    const first = open[top - 2]!;
    const last = open[top - 1]!;
    const direction = action === Action.Lazy ? 1 : -1;
    position = first;
    if (follower !== ANY_CHARACTER) {
      while (position !== last && (position === text.length || text.charCodeAt(position) !== follower)) position += direction;
      budget -= Math.abs(position - first);
    }
    if (position === last) top -= CHOICE_SIZE;
    else open[top - 2] = position + direction;
    if (slot !== NO_SLOT) bounds[slot] = ABSENT;
    index = action === Action.Optional ? skip : next;
  }
}
