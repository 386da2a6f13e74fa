// What an implementation does with a case, in a form that survives JSON and can be compared as text.

import { construct } from "../test/support/pattern-generate.js";
import { COMPONENTS } from "../test/support/pattern-wpt.js";

// Many cases end in an error, and recording the stack of each would take a good part of the run.
Error.stackTraceLimit = 0;

/** Gives groups as pairs, in the order of their names. */
export function inOrder(groups) {
  return Object.entries(groups).map(([name, text]) => [name, text ?? null]).sort(([a], [b]) => (a < b ? -1 : 1));
}

function describeResult(result) {
  return result && COMPONENTS.map((name) => [result[name].input, inOrder(result[name].groups)]);
}

/** Gives an `error`, or else the normalized `patterns`, `hasRegExpGroups`, and one of `results` for each input. */
export function observe(URLPattern, generated) {
  let pattern;
  try {
    pattern = construct(URLPattern, generated);
  } catch (error) {
    return { error: error.kind ? [error.kind, error.component, error.offset] : [`${error}`] };
  }
  const results = generated.inputs.map((input) => {
    try {
      const result = pattern.exec(...input);
      return pattern.test(...input) === (result !== null) ? describeResult(result) : "test and exec disagree";
    } catch (error) {
      return `${error}`;
    }
  });
  return { patterns: COMPONENTS.map((name) => pattern[name]), hasRegExpGroups: pattern.hasRegExpGroups, results };
}

/** Gives the components that an implementation finds in each input, whatever the pattern, or `null` if it finds no URL. */
export function readInputs(URLPattern, { inputs }) {
  const anything = new URLPattern({});
  return inputs.map((input) => describeResult(anything.exec(...input))?.map(([text]) => text) ?? null);
}
