// Breaks the difference between two observations of a case into its smallest pieces, each at the first stage where it
// shows, so that a known fault in one piece hides nothing in the others.

import { isDeepStrictEqual } from "node:util";
import { URLPattern } from "whurl/pattern";
import { COMPONENTS } from "../test/support/pattern-wpt.js";
import { readInputs } from "./observe.js";

const byComponent = (values) => values && Object.fromEntries(COMPONENTS.map((name, place) => [name, values[place]]));

function compareComponents(stage, ours, theirs) {
  const pieces = COMPONENTS.map((component, place) => ({ stage, component, ours: ours[place], theirs: theirs[place] }));
  return pieces.filter((piece) => !isDeepStrictEqual(piece.ours, piece.theirs));
}

function compareInput(ourTexts, theirTexts, ours, theirs) {
  if (!ourTexts !== !theirTexts) return [{ stage: ourTexts ? "refuses input" : "accepts input", theirs: byComponent(theirTexts) }];
  if (!isDeepStrictEqual(ourTexts, theirTexts)) return compareComponents("input", ourTexts, theirTexts);
  if (!ours || !Array.isArray(theirs)) return [{ stage: theirs === null ? "misses" : ours ? "throws" : "matches", theirs }];
  return compareComponents("groups", ...[ours, theirs].map((result) => result.map(([, groups]) => groups)));
}

function compare(generated, ours, theirs) {
  if (ours.error && theirs.error) return [];
  if (ours.error) return [{ stage: "accepts pattern", component: ours.error[1], ours: ours.error[0], theirs: byComponent(theirs.patterns) }];
  if (theirs.error) return [{ stage: "refuses pattern", theirs: theirs.error[0] }];
  if (!isDeepStrictEqual(ours.patterns, theirs.patterns)) return compareComponents("pattern", ours.patterns, theirs.patterns);
  if (ours.hasRegExpGroups !== theirs.hasRegExpGroups) return [{ stage: "hasRegExpGroups", ours: ours.hasRegExpGroups }];
  return generated.inputs.flatMap((input, index) => {
    if (isDeepStrictEqual(ours.results[index], theirs.results[index])) return [];
    const [texts] = readInputs(URLPattern, { inputs: [input] });
    const pieces = compareInput(texts, theirs.readings[index], ours.results[index], theirs.results[index]);
    return pieces.map((piece) => ({ ...piece, input, texts: byComponent(texts) }));
  });
}

/**
 * Each piece has its `stage`, which says what the peer does, and as far as they apply the `component`, what is `ours` and
 * `theirs` there, the `input` and whurl's `texts` of it. It also has the `generated` case and whurl's `patterns`.
 */
export function differencesBetween(generated, ours, theirs) {
  return compare(generated, ours, theirs).map((piece) => ({ ...piece, generated, patterns: byComponent(ours.patterns) }));
}
