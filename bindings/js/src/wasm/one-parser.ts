// `whurl`, `whurl/slim` and `whurl/streaming` each have their own parser. A bundler takes this file once, and the script
// of each parser that a program uses calls it, so it can tell when a page has paid for two.

let firstEntry: string | undefined;

export function announceParser(entry: string): void {
  if ((firstEntry ??= entry) === entry) return;
  console.warn(`This program has two URL parsers, since it imports from both ${firstEntry} and ${entry}. Use one of them throughout, also for subpaths such as ${entry}/pattern.`);
}
