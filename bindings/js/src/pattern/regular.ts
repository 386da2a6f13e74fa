// Compiles the regular part of ECMAScript's syntax to a program, as `regular.rs` does in the library. The runtime has checked
// the expression's syntax, and says which characters each class has. https://tc39.es/ecma262/#sec-patterns

import { ANY_CHARACTER, Action, NO_SLOT, PLACES, type Program, type Step } from "./program.js";

/** An expression that needs more steps than this is left to the runtime's engine. */
const MOST_STEPS = 10_000;

/** A part of a program. In its steps, `next` and `skip` are relative, so that it can be copied for a repeat such as `{3}`. */
interface Piece {
  steps: Step[];
  mayBeEmpty: boolean;
}

const step = (action: Action, more: Partial<Step> = {}): Step => ({ action, text: "", next: 1, skip: 0, slot: NO_SLOT, follower: ANY_CHARACTER, ...more });
const oneOf = (set: string): Step => step(Action.OneOf, { text: set });
/** A choice between going `more` steps on, which a greedy repeat prefers, and going `less` steps on. */
const split = (isGreedy: boolean, more: number, less: number): Step => step(Action.Optional, isGreedy ? { next: more, skip: less } : { next: less, skip: more });

const CHARACTER = /\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\[pPu]\{.*?\}|\\u....|\\x..|\\c.|\\?[^]/y;
const ASSERTIONS: Record<string, number> = { "^": PLACES.start, "$": PLACES.end, "\\b": PLACES.boundary, "\\B": ~PLACES.boundary };
const ASCII = /* @__PURE__ */ Array.from({ length: 0x80 }, (_, code) => String.fromCharCode(code));

/** Finds each `\q{…}`, with its list and the brace after that. */
const STRING_LIST = /\\q\{((?:\\u\{.*?\}|\\.|[^\\}])*\})|\\./g;

/** The strings of such a list, each as its characters. */
function stringsOf(list: string): string[][] {
  return Array.from(list.matchAll(/((?:\\u\{.*?\}|\\.|[^\\|}])*)[|}]/gy), ([, written]) => written!.match(new RegExp(CHARACTER, "gy")) ?? []);
}

/**
 * Gives a `RegExp` that matches just what `atom` does. It works around two faults: Node 20 gets `[^]` wrong under the `v` flag,
 * and V8 does not fold the case of a lone character in `\q{…}`, though it does in a class.
 */
function wholly(atom: string, ignoreCase: boolean): RegExp {
  const member = (characters: string[]) => (characters.length === 1 ? `[[]${characters[0]}]` : `\\q{${characters.join("")}}`);
  const source = atom.replace(STRING_LIST, (all, list?: string) => (list ? `[${stringsOf(list).map(member).join("")}]` : all));
  return new RegExp(`^${atom === "[^]" ? "." : source}$`, ignoreCase ? "siv" : "sv");
}

const knownSets = /* @__PURE__ */ new Map<string, string>();

/** A `1` for each ASCII character that `atom` matches, and a `0` for each other. */
function setOf(atom: string, ignoreCase: boolean): string {
  const key = `${+ignoreCase}${atom}`;
  let set = knownSets.get(key);
  if (set === undefined) {
    const regexp = wholly(atom, ignoreCase);
    set = ASCII.map((character) => +regexp.test(character)).join("");
    if (knownSets.size < 1000 && atom.length < 100) knownSets.set(key, set);
  }
  return set;
}

class NotRegular extends Error {}

function checked(length: number): void {
  if (!(length <= MOST_STEPS)) throw new NotRegular();
}

function firstOf(choices: Piece[]): Piece {
  const length = choices.reduce((sum, { steps }) => sum + steps.length + 2, -2);
  checked(length);
  const all: Step[] = [];
  for (const { steps } of choices.slice(0, -1)) {
    const toEnd = length - (all.length + 1 + steps.length);
    all.push(split(true, 1, steps.length + 2), ...steps, split(true, toEnd, toEnd));
  }
  return { steps: all.concat(choices.at(-1)!.steps), mayBeEmpty: choices.some((choice) => choice.mayBeEmpty) };
}

/**
 * Gives steps that match what `steps` does, except for the empty string. They are two copies of `steps`. A match starts in the
 * first, which ends in a step that always fails. Consuming a character moves it to the second.
 */
function withoutEmptyMatch(steps: Step[]): Step[] {
  return [...steps.map((it) => (it.action === Action.OneOf ? { ...it, next: it.next + steps.length + 1 } : it)), oneOf(""), ...steps];
}

class Compiler {
  readonly #source: string;
  #index = 0;
  #ignoreCase: boolean;
  #slots = 0;
  #depth = 0;

  constructor(source: string, ignoreCase: boolean) {
    this.#source = source;
    this.#ignoreCase = ignoreCase;
  }

  #take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.#index;
    const found = sticky.exec(this.#source);
    if (found) this.#index = sticky.lastIndex;
    return found;
  }

  alternatives(): Piece {
    const choices: Piece[] = [];
    do {
      const all: Piece = { steps: [], mayBeEmpty: true };
      while (!this.#take(/(?=[|)]|$)/y)) {
        const firstSlot = this.#slots;
        const term = this.#repeated(this.#atom(), firstSlot);
        checked(all.steps.push(...term.steps));
        all.mayBeEmpty &&= term.mayBeEmpty;
      }
      choices.push(all);
    } while (this.#take(/\|/y));
    return firstOf(choices);
  }

  #atom(): Piece {
    if (this.#take(/\\[1-9k]|\(\?<?[=!]/y)) throw new NotRegular();
    const assertion = this.#take(/[$^]|\\b|\\B/y);
    if (assertion) return { steps: [step(Action.Assert, { follower: ASSERTIONS[assertion[0]]! })], mayBeEmpty: true };
    const group = this.#take(/\((?:\?([ims]*)-?([ims]*):|\?<.*?>)?/y);
    if (group) return this.#group(group[1], group[2]);

    const start = this.#index;
    for (let depth = 0; this.#index === start || depth > 0; ) {
      const [character] = this.#take(CHARACTER)!;
      depth += +(character === "[") - +(character === "]");
    }
    const atom = this.#source.slice(start, this.#index);
    const members = [...this.#stringsIn(atom), [setOf(atom, this.#ignoreCase)]].sort((a, b) => b.length - a.length);
    return firstOf(members.map((sets) => ({ steps: sets.map(oneOf), mayBeEmpty: sets.length === 0 })));
  }

  /** The strings of a class that are not one character long, each as a set for each of its characters. */
  #stringsIn(atom: string): string[][] {
    const strings = new Map<string, string[]>();
    let regexp;
    for (const [, list = ""] of atom.matchAll(STRING_LIST)) {
      for (const characters of stringsOf(list)) {
        const sets = characters.map((character) => setOf(`[[]${character}]`, this.#ignoreCase));
        const text = sets.map((set) => ASCII[set.indexOf("1")] ?? "\0").join("");
        if (sets.length !== 1 && (regexp ??= wholly(atom, this.#ignoreCase)).test(text)) strings.set(text, sets);
      }
    }
    return [...strings.values()];
  }

  /** `added` and `removed` are the flags of a group that does not capture. */
  #group(added: string | undefined, removed: string | undefined): Piece {
    // Each level has frames on the call stack.
    if (++this.#depth > 500) throw new NotRegular();
    const [slot, outer] = [this.#slots, this.#ignoreCase];
    if (added === undefined) this.#slots += 2;
    else this.#ignoreCase = (outer || added.includes("i")) && !removed?.includes("i");
    const { steps, mayBeEmpty } = this.alternatives();
    this.#index += ")".length;
    this.#ignoreCase = outer;
    this.#depth--;
    return { steps: added === undefined ? [step(Action.Mark, { slot }), ...steps, step(Action.Mark, { slot: slot + 1 })] : steps, mayBeEmpty };
  }

  /** @see https://tc39.es/ecma262/#sec-runtime-semantics-repeatmatcher-abstract-operation */
  #repeated(atom: Piece, firstSlot: number): Piece {
    const [quantifier, mark, from, comma, to, lazy] = this.#take(/(?:([*+?])|\{(\d+)(,?)(\d*)\})(\?)?/y) ?? [];
    if (quantifier === undefined) return atom;
    const least = mark ? +(mark === "+") : Number(from);
    const isEndless = mark ? mark !== "?" : comma === "," && to === "";
    const furtherTurns = mark || isEndless ? 1 : Number(to || from) - least;
    // Each turn forgets the groups of the one before.
    const forgetting = Array.from({ length: (this.#slots - firstSlot) / 2 }, (_, index) => step(Action.Unmark, { slot: firstSlot + 2 * index }));
    const turn = [...forgetting, ...atom.steps];
    // A turn beyond the least number fails if it consumes nothing.
    const further = atom.mayBeEmpty ? withoutEmptyMatch(turn) : turn;
    checked(least * turn.length + furtherTurns * (further.length + 1) + +isEndless);

    const steps = turn.length === 0 ? [] : new Array<Step[]>(least).fill(turn).flat();
    for (let left = furtherTurns; left > 0; left--) steps.push(split(!lazy, 1, left * (further.length + 1) + +isEndless), ...further);
    if (isEndless) steps.push(split(!lazy, -further.length, 1));
    return { steps, mayBeEmpty: atom.mayBeEmpty || least === 0 };
  }
}

/** Gives `null` for an expression that is not regular, or is too large. */
export function compileRegular(source: string, ignoreCase: boolean): Program | null {
  try {
    const { steps } = new Compiler(source, ignoreCase).alternatives();
    return [...steps, step(Action.End)].map((it, index) => ({ ...it, next: index + it.next, skip: index + it.skip }));
  } catch (error) {
    if (error instanceof NotRegular) return null;
    throw error;
  }
}
