// Shows what `validate` found: the verdict, the errors and the states.

import { showComponents } from "./components.js";
import { byId, causeAndHint, counted, element, sentence, setBadge, withInvisiblesLabelled } from "./dom.js";
import { excerpt, scrollToMark, withFindingsMarked } from "./marks.js";
import { explainHost, validate } from "./whurl-validation.js";
import { URL } from "./whurl.js";

/** @import { Validation, ValidationError } from "./whurl-validation.js" */

const MAX_ERRORS_SHOWN = 100;
/** In an input that is longer than this, a warning is hard to find, so the first is repeated beside the result. */
const LONG_INPUT = 200;

export function showPrompt() {
  setBadge("verdict", "", "");
  byId("headline").replaceChildren(element("p", "note", "Type or paste a URL, or pick an example."));
  showComponents(null);
  showHostNotes([]);
  for (const id of ["marked", "errors", "trace"]) byId(id).replaceChildren();
  byId("errors-note").textContent = "Nothing to check yet.";
}

/**
 * Shows the report on `input`, or on `base` if that does not parse, and gives the href.
 * @param {string} input
 * @param {string | undefined} base
 */
export function showReport(input, base) {
  const { text, against, report, baseFault } = chooseReport(input, base);
  const { errors, notes, isTruncated } = report;
  const href = baseFault ? null : report.href;

  const count = `${isTruncated ? "more than " : ""}${counted(errors.length, "validation error")}`;
  if (href === null) setBadge("verdict", "bad", baseFault ?? "does not parse");
  else if (errors.length > 0) setBadge("verdict", "warn", `parses, with ${count}`);
  else if (notes.length > 0) setBadge("verdict", "warn", `valid, with ${counted(notes.length, "note")}`);
  else setBadge("verdict", "good", "valid");

  const surprise = notes.find((note) => note.kind !== "trimmed-end");
  const headline = report.href === null ? errors.at(-1) : (surprise ?? (text.length > LONG_INPUT ? errors[0] : undefined));
  const tone = href === null ? "bad" : "warn";
  byId("headline").replaceChildren(...(headline ? [excerpt(text, headline, tone), element("p", "", ...causeAndHint(headline))] : []));
  showComponents(href);
  const hasOwnHost = report.trace.some(({ state }) => state === "host" || state === "file host" || state === "opaque path");
  if (href !== null && against !== undefined && !hasOwnHost && new URL(href).host !== "") showHostNotes(explainHost(against), "the base's host");
  else showHostNotes(explainHost(text, against));
  showErrors(text, report, baseFault !== null);
  showTrace(text, report);
  return href;
}

/**
 * Validates `input`, or else `base` if the fault is in that.
 * @param {string} input
 * @param {string | undefined} base
 */
function chooseReport(input, base) {
  const ofBase = base === undefined ? null : validateOnce(base, undefined);
  const report = ofBase?.href === null ? null : validateOnce(input, base);
  // A base such as `localhost:3000/app` parses, with `localhost` as its scheme, and then resolves nothing.
  const misreadHost = report?.errors.at(-1)?.kind === "missing-scheme-non-relative-URL" ? /^[^/:]+(?=:\d+(?:[/?#]|$))/.exec(base ?? "")?.[0] : undefined;
  if (report !== null && misreadHost === undefined) return { text: input, against: base, report, baseFault: null };
  const shown = { text: base ?? "", against: undefined, report: /** @type {Validation} */ (ofBase) };
  if (misreadHost === undefined) return { ...shown, baseFault: "the base does not parse" };
  const message = "this is read as a scheme, and not as a host";
  shown.report.notes = [{ kind: "host-read-as-scheme", message, hint: "the base lacks `http://` or `https://`", start: 0, end: misreadHost.length }];
  return { ...shown, baseFault: "the base has no host" };
}

/**
 * Like `validate`, with one error for each fault. Where a special scheme has other than two slashes, as in `http:/a`, the parser raises one error several times.
 * @param {string} text
 * @param {string | undefined} base
 * @returns {Validation}
 */
function validateOnce(text, base) {
  const report = validate(text, base);
  const errors = report.errors.filter(({ kind, message }, index, all) =>
    kind !== "special-scheme-missing-following-solidus" || all[index - 1]?.message !== message,
  );
  return { ...report, errors };
}

/** @param {ValidationError[]} notes */
function showHostNotes(notes, subject = "the host") {
  byId("host-title").textContent = `What became of ${subject}`;
  byId("host").hidden = notes.length === 0;
  byId("host-notes").replaceChildren(...notes.map((note) => element("li", "", ...sentence(note.message))));
}

/**
 * @param {string} text
 * @param {Validation} report
 * @param {boolean} isBase
 */
function showErrors(text, { href, errors, notes }, isBase) {
  const failure = href ? undefined : errors.at(-1);
  const shownErrors = errors.filter((error, index) => index < MAX_ERRORS_SHOWN || error === failure);
  const shown = [...shownErrors, ...notes];
  const marked = byId("marked");
  marked.replaceChildren(...withFindingsMarked(text, shown, failure));
  byId("errors").replaceChildren(...shown.map((finding) => {
    const name = notes.includes(finding) ? `note: ${finding.kind}` : finding.kind;
    return element("li", finding === failure ? "bad" : "warn", element("b", "", name), element("span", "", ...causeAndHint(finding)));
  }));
  byId("errors-note").textContent = [
    isBase ? "This is the base. Mend or empty it first." : "",
    shown.length === 0 ? "None." : "",
    shownErrors.length < errors.length ? "There are more." : "",
    marked.querySelector(".unread") ? "The parser stopped at the error: what is struck through was not read." : "",
  ].filter(Boolean).join(" ");
  scrollToMark(marked);
}

/**
 * @param {string} text
 * @param {Validation} report
 */
function showTrace(text, { href, trace }) {
  byId("trace").replaceChildren(...trace.map((step) => {
    const tone = href === null && step === trace.at(-1) ? "bad" : "";
    const consumed = element("span", "code", withInvisiblesLabelled(text.slice(step.start, step.end)));
    return element("li", tone, element("div", "", element("small", "", step.state), consumed));
  }));
}
