// Warns if a bundle has two parsers. `whurl`, `whurl/slim` and `whurl/streaming` each have their own, but share this file. The
// script of each parser calls `announceParser` when it is loaded.

let firstEntry: string | undefined;

export function announceParser(entry: string): void {
  if ((firstEntry ??= entry) === entry) return;
  console.warn(`This program has two URL parsers, since it imports from both ${firstEntry} and ${entry}. Use one of them throughout. For example, whurl/slim goes with whurl/slim/pattern.`);
}
