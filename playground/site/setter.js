// Shows what the chosen setter did with its value.

import { byId, causeAndHint, element, shortened } from "./dom.js";
import { scrollToMark, withFindingsMarked } from "./marks.js";
import { explainSetter } from "./whurl-validation.js";

const MOST_FINDINGS = 10;

/**
 * Gives the href after the setter, or `null` if no setter has run.
 * @param {string | null} before
 * @param {import("./whurl-validation.js").SetterName | undefined} setter
 * @param {string} value
 */
export function showAccount(before, setter, value) {
  for (const id of ["after-setter", "setter-note", "setter-after", "setter-marked", "setter-reason"]) byId(id).replaceChildren();
  if (before === null || setter === undefined) return null;
  const { href, taken, findings } = explainSetter(before, setter, value);
  const code = (/** @type {string} */ text) => element("code", "", shortened(text));

  if (href !== before) {
    byId("after-setter").append(`This is the URL before the ${setter} setter. After it: `, code(href));
    byId("setter-note").append("Before the setter: ", code(before));
    byId("setter-after").append("After the setter: ", code(href));
  } else {
    // Only the `href` setter throws. The others decline in silence.
    byId("setter-note").append(setter === "href" && taken === null ? `The setter threw a TypeError (${findings.at(-1)?.kind}).` : "The setter changed nothing.");
  }
  const shown = findings.filter((finding, index) => index < MOST_FINDINGS || finding.severity === "error");
  // All marks look alike, so others would hide where the dropped text starts.
  const dropped = findings.filter(({ kind }) => kind === "ignored-text");
  const places = (dropped.length > 0 ? dropped : shown).flatMap(({ place }) => (place && place.end > place.start ? [place] : []));
  if (places.length > 0) byId("setter-marked").append(...withFindingsMarked(value, places, undefined));
  scrollToMark(byId("setter-marked"));
  const lead = taken === null ? "It declined the value. " : taken.end > 0 && taken.end < value.length ? "It took only a part of the value. " : "";
  byId("setter-reason").append(...shown.map((finding, index) => element("p", "", index === 0 ? lead : "", ...causeAndHint(finding))));
  return href;
}
