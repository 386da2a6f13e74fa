// The fast path for a program that has no choice to make, as that of `/users/:id/posts`. Such a program fits in one
// string, and reading that is much quicker than going from step to step.

import { Action, type Bounds, type Program } from "./program.js";

/** In a template, this stands for a group that runs up to the next delimiter. No canonical text has it. */
const GROUP = 0x80;

/** Gives the program's fixed text with a mark for each group, or `null` if the program needs more than that. */
export function toTemplate(program: Program, delimiter: string): string | null {
  const pieces: string[] = [];
  for (const { action, text } of program) {
    if (action === Action.Text) pieces.push(text);
    else if (action === Action.Run && text === delimiter) pieces.push(String.fromCharCode(GROUP));
    else if (action !== Action.Save && action !== Action.End) return null;
  }
  return pieces.join("");
}

/** Says whether `text` matches, and if so fills `bounds`. */
export function matchTemplate(template: string, delimiter: string, text: string, bounds: Bounds): boolean {
  let position = 0;
  let slot = 0;
  for (let index = 0; index < template.length; index++) {
    if (position === text.length) return false;
    const code = template.charCodeAt(index);
    if (code === GROUP) {
      const stop = delimiter === "" ? -1 : text.indexOf(delimiter, position);
      if (stop === position) return false;
      bounds[slot++] = position;
      bounds[slot++] = position = stop === -1 ? text.length : stop;
    } else if (code !== text.charCodeAt(position++)) return false;
  }
  return position === text.length;
}
