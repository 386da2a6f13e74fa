// Marks the places of findings in the text that they are about.

import { element, sliceWhole, withInvisiblesLabelled } from "./dom.js";

/** @typedef {{ start: number, end: number }} Place */

/** Stands at the place of something that is missing. */
const CARET = "‸";
/** How much an excerpt has on each side of its place. */
const CONTEXT = 24;

/**
 * Makes nodes for the text, with the range of each finding highlighted and followed by its number. Ranges can
 * overlap or be empty. What follows the `failure` is shown as not read.
 * @param {string} text
 * @param {Place[]} findings
 * @param {Place | undefined} failure
 */
export function withFindingsMarked(text, findings, failure) {
  const cuts = [...new Set([0, text.length, ...findings.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);

  /** @param {number} start @param {number} end */
  function piece(start, end) {
    const isEmpty = start === end;
    const here = findings.filter((found) => found.start <= start && end <= found.end && (!isEmpty || found.start === found.end));
    const content = withInvisiblesLabelled(text.slice(start, end));
    if (here.length === 0) return failure && start >= failure.end && !isEmpty ? element("span", "unread", content) : content;
    const mark = element("mark", failure && here.includes(failure) ? "bad" : "warn", isEmpty ? CARET : content);
    const numbers = here.filter((found) => found.end === end).map((found) => findings.indexOf(found) + 1);
    if (numbers.length > 0) mark.dataset.numbers = numbers.join();
    return mark;
  }
  return cuts.flatMap((cut, index) => {
    const next = cuts[index + 1];
    return next === undefined ? [piece(cut, cut)] : [piece(cut, cut), piece(cut, next)];
  });
}

/**
 * Makes a short line with one place of `text` and what is around it.
 * @param {string} text
 * @param {Place} place
 * @param {"warn" | "bad"} tone
 */
export function excerpt(text, { start, end }, tone) {
  const markedEnd = Math.min(end, start + 2 * CONTEXT);
  const afterEnd = markedEnd < end ? markedEnd : end + CONTEXT;
  const shown = (/** @type {number} */ from, /** @type {number} */ to) => withInvisiblesLabelled(sliceWhole(text, from, to));
  return element(
    "p", "excerpt code",
    start > CONTEXT ? "…" : "", shown(start - CONTEXT, start),
    element("em", `at ${tone}`, start === end ? CARET : shown(start, markedEnd)),
    markedEnd < end ? "" : shown(end, afterEnd), afterEnd < text.length ? "…" : "",
  );
}

/**
 * Scrolls a box to its mark of an error, or else to its first mark.
 * @param {Element} box
 */
export function scrollToMark(box) {
  const mark = /** @type {HTMLElement | null} */ (box.querySelector("mark.bad") ?? box.querySelector("mark"));
  box.scrollTop = (mark?.offsetTop ?? 0) - box.clientHeight / 2;
}
