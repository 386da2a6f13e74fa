// Runs a program in time proportional to the text's length times the program's, whatever they are.
//
// It first works out, from the end of the text to its start, from which states the rest of the text can be matched.
// It then goes forwards, and at each choice takes the preferred way unless that cannot succeed. So it never goes back,
// and it ends with the groups that backtracking would give.

import { ABSENT, Action, type Bounds, NO_SLOT, type Program, type Step, placeOf } from "./program.js";

/** A text whose whole table has at most this many bytes needs only one pass. */
const SMALL_TABLE = 1 << 16;

const isWildcard = ({ action }: Step): boolean => action === Action.Lazy || action === Action.Greedy || action === Action.Run;

/**
 * A row for each position in the text, with a byte for each state. `Text` has a state before each character. A wildcard
 * has one in which it must consume a character, and then one in which it may also stop. Other steps have one.
 *
 * The table is cut into blocks of rows. Only one block and the first row of each are kept, and the others are
 * computed again when they are needed, so that memory grows with the square root of the text's length.
 */
class Table {
  readonly #program: Program;
  readonly #text: string;
  readonly #firstStates: number[] = [];
  readonly #width: number;
  /**
   * How often each row is filled. A step that jumps backwards without consuming text reads a state that the first sweep has not
   * filled yet. Two sweeps are enough, since no path through a program has two such jumps at one position.
   */
  readonly #sweeps: number;
  readonly #blockLength: number;
  readonly #firstRows: Uint8Array[] = [];
  /** The rows of one block, and after them the first row of the next. */
  readonly #rows: Uint8Array;
  #blockStart = 0;

  constructor(program: Program, text: string) {
    this.#program = program;
    this.#text = text;
    let width = 0;
    for (const step of program) {
      this.#firstStates.push(width);
      width += step.action === Action.Text ? step.text.length : isWildcard(step) ? 2 : 1;
    }
    this.#width = width;
    this.#sweeps = program.some(({ action }) => action === Action.OneOf) ? 2 : 1;
    const positions = text.length + 1;
    this.#blockLength = Math.min(positions, Math.ceil(Math.max(Math.sqrt(positions), SMALL_TABLE / width)));
    this.#rows = new Uint8Array((this.#blockLength + 1) * width);
    for (let block = Math.floor(text.length / this.#blockLength); block >= 0; block--) {
      this.#fillBlock(block);
      this.#firstRows.push(this.#rows.slice(0, width));
    }
  }

  /** Whether the rest of the text matches from the start of this step. Positions are to be asked for in rising order. */
  canFinish(stepIndex: number, position: number): boolean {
    if (position >= this.#blockStart + this.#blockLength) this.#fillBlock(Math.floor(position / this.#blockLength));
    return this.#rows[(position - this.#blockStart) * this.#width + this.#firstStates[stepIndex]!] === 1;
  }

  #fillBlock(block: number): void {
    const laterBlocks = Math.floor(this.#text.length / this.#blockLength) - block;
    if (laterBlocks > 0) this.#rows.set(this.#firstRows[laterBlocks - 1]!, this.#blockLength * this.#width);
    this.#blockStart = block * this.#blockLength;
    const lastPosition = Math.min(this.#blockStart + this.#blockLength - 1, this.#text.length);
    for (let position = lastPosition; position >= this.#blockStart; position--) {
      const row = (position - this.#blockStart) * this.#width;
      if (this.#sweeps > 1) this.#rows.fill(0, row, row + this.#width);
      for (let sweep = 0; sweep < this.#sweeps; sweep++) this.#fillRow(position);
    }
  }

  /**
   * Fills the row for `position`, from the last step to the first. A step nearly always leads to a later one, which is then
   * filled already.
   */
  #fillRow(position: number): void {
    const rows = this.#rows;
    const program = this.#program;
    const firstStates = this.#firstStates;
    const row = (position - this.#blockStart) * this.#width;
    const nextRow = row + this.#width;
    const isEnd = position === this.#text.length;
    const code = isEnd ? -1 : this.#text.charCodeAt(position);
    rows[nextRow - 1] = +isEnd;
    for (let index = program.length - 2; index >= 0; index--) {
      const { action, text, next, skip, follower } = program[index]!;
      const state = firstStates[index]!;
      const after = firstStates[next]!;
      if (action === Action.Save || action === Action.Mark || action === Action.Unmark) rows[row + state] = rows[row + after]!;
      else if (action === Action.OneOf) rows[row + state] = !isEnd && text[code] === "1" ? rows[nextRow + after]! : 0;
      else if (action === Action.Assert) rows[row + state] = follower & placeOf(this.#text, position) ? rows[row + after]! : 0;
      else if (action === Action.Optional) rows[row + state] = rows[row + after]! | rows[row + firstStates[skip]!]!;
      else if (action === Action.Text) {
        for (let offset = 0; offset < text.length; offset++) {
          const successor = offset + 1 === text.length ? after : state + offset + 1;
          rows[row + state + offset] = rows[nextRow + successor]! & +(text.charCodeAt(offset) === code);
        }
      } else {
        const canConsume = !isEnd && (text === "" || text.charCodeAt(0) !== code);
        rows[row + state] = canConsume ? rows[nextRow + state + 1]! : 0;
        rows[row + state + 1] = rows[row + state]! | rows[row + after]!;
      }
    }
  }
}

/** Says whether `text` matches, and if so fills `bounds`. */
export function matchByReachability(program: Program, text: string, bounds: Bounds): boolean {
  const table = new Table(program, text);
  if (!table.canFinish(0, 0)) return false;
  let position = 0;
  for (let index = 0; program[index]!.action !== Action.End; ) {
    const step = program[index]!;
    if (step.action === Action.Optional && !table.canFinish(step.next, position)) {
      if (step.slot !== NO_SLOT) bounds[step.slot] = ABSENT;
      index = step.skip;
      continue;
    }
    if (step.action === Action.Text) position += step.text.length;
    else if (step.action === Action.OneOf) position++;
    else if (step.action === Action.Save || step.action === Action.Mark) bounds[step.slot] = position;
    else if (step.action === Action.Unmark) bounds[step.slot] = ABSENT;
    else if (isWildcard(step)) {
      do position++;
      while (step.action === Action.Lazy ? !table.canFinish(step.next, position) : table.canFinish(index, position));
    }
    index = step.next;
  }
  return true;
}
