// How the benchmarks measure and print.

const ROUNDS = 31;
const ROUND_MS = 10;

/**
 * Nanoseconds per item.
 * @template Item
 * @param {{ items: Item[], run: (item: Item) => number }} workload
 */
export function time({ items, run }) {
  const start = performance.now();
  let count = 0;
  let checksum = 0;
  do {
    for (const item of items) checksum += run(item);
    count += items.length;
  } while (performance.now() - start < ROUND_MS);
  if (!(checksum > 0)) throw new Error("a workload did nothing");
  return ((performance.now() - start) * 1e6) / count;
}

/**
 * The median of each measure. They take many short turns, so that a busy moment is unfair to none.
 * @param {(() => number)[]} measures
 */
export function medians(measures, roundCount = ROUNDS) {
  const rounds = Array.from({ length: roundCount }, () => measures.map((measure) => measure()));
  return measures.map((_, index) => rounds.map((round) => round[index] ?? NaN).sort((a, b) => a - b)[roundCount >> 1] ?? NaN);
}

/** @param {string} name @param {string[]} cells */
export function printRow(name, ...cells) {
  console.log(`| ${name.padEnd(37)} | ${cells.map((cell) => cell.padStart(13)).join(" | ")} |`);
}

/** @param {number} value */
export const whole = (value) => Math.round(value).toLocaleString("en");
