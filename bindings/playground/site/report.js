// Shows what `validate` found: the components, the errors and the states.

import { byId, counted, element, setBadge, withInvisiblesLabelled } from "./dom.js";
import { validate } from "./whurl-validation.js";
import { URL, parseURL, serializePath } from "./whurl.js";

/** @import { Validation, ValidationError } from "./whurl-validation.js" */
/** @import { InvalidURLError } from "./whurl.js" */

const MAX_ERRORS_SHOWN = 100;

/**
 * @param {string} input
 * @param {string | undefined} base
 */
export function showReport(input, base) {
  let report;
  try {
    report = validate(input, base);
  } catch (error) {
    return showBadBase(/** @type {InvalidURLError} */ (error));
  }
  const { href, errors, isTruncated } = report;
  const count = `${isTruncated ? "more than " : ""}${counted(errors.length, "validation error")}`;
  if (href === null) setBadge("verdict", "bad", "does not parse");
  else if (errors.length > 0) setBadge("verdict", "warn", `parses, with ${count}`);
  else setBadge("verdict", "good", "valid");

  const reason = errors.at(-1)?.message ?? "";
  byId("components").replaceChildren(...(href ? components(new URL(href)) : [element("p", "note", sentence(reason))]));
  showErrors(input, report);
  showTrace(input, report);
}

/** @param {InvalidURLError} error */
function showBadBase(error) {
  setBadge("verdict", "bad", "the base does not parse");
  byId("components").replaceChildren(element("p", "note", error.message));
  for (const id of ["marked", "errors", "trace"]) byId(id).replaceChildren();
  byId("errors-note").textContent = "Mend or empty the base first.";
}

/** @param {string} message */
function sentence(message) {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/**
 * Cuts the href into elements for its labelled components and the delimiters between them.
 * @param {URL} url
 */
function components(url) {
  // The record tells an empty query or fragment from none, which `URL` does not.
  const record = /** @type {import("./whurl.js").URLRecord} */ (parseURL(url.href));
  const path = serializePath(record);
  // The serializer writes "/." before such a path, so that its "//" is not read as the start of a host.
  const guard = record.host === null && path.startsWith("//") ? "/." : "";
  /** @type {[before: string, name: string, text: string | null][]} */
  const parts = [
    ["", "scheme", record.scheme],
    [record.host === null ? `:${guard}` : "://", "username", record.username],
    [record.password && ":", "password", record.password],
    [(record.username || record.password) && "@", "host", url.hostname],
    [url.port && ":", "port", url.port],
    ["", "path", path],
    [record.query === null ? "" : "?", "query", record.query],
    [record.fragment === null ? "" : "#", "fragment", record.fragment],
  ];
  return parts.flatMap(([before, name, text]) => [
    ...(before ? [element("span", "code", before)] : []),
    ...(text ? [element("span", `part ${name}`, element("span", "code", text), element("small", "", name))] : []),
  ]);
}

/**
 * @param {string} input
 * @param {Validation} report
 */
function showErrors(input, { href, errors }) {
  const failure = href ? undefined : errors.at(-1);
  const shown = errors.filter((error, index) => index < MAX_ERRORS_SHOWN || error === failure);
  byId("marked").replaceChildren(...withErrorsMarked(input, shown, failure));
  byId("errors").replaceChildren(...shown.map((error) => {
    const tone = error === failure ? "bad" : "warn";
    return element("li", tone, element("b", "", error.kind), element("span", "", sentence(error.message)));
  }));
  byId("errors-note").textContent = errors.length === 0 ? "None." : shown.length < errors.length ? "There are more." : "";
}

/**
 * Makes nodes for the input, with each error's range highlighted and followed by its number. Ranges can
 * overlap or be empty.
 * @param {string} input
 * @param {ValidationError[]} errors
 * @param {ValidationError | undefined} failure
 */
function withErrorsMarked(input, errors, failure) {
  const cuts = [...new Set([0, input.length, ...errors.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);

  /** @param {number} start @param {number} end */
  function piece(start, end) {
    const isEmpty = start === end;
    const here = errors.filter((error) => error.start <= start && end <= error.end && (!isEmpty || error.start === error.end));
    const text = withInvisiblesLabelled(input.slice(start, end));
    if (here.length === 0) return text;
    const mark = element("mark", failure && here.includes(failure) ? "bad" : "warn", isEmpty ? "‸" : text);
    const numbers = here.filter((error) => error.end === end).map((error) => errors.indexOf(error) + 1);
    if (numbers.length > 0) mark.dataset.numbers = numbers.join();
    return mark;
  }
  return cuts.flatMap((cut, index) => {
    const next = cuts[index + 1];
    return next === undefined ? [piece(cut, cut)] : [piece(cut, cut), piece(cut, next)];
  });
}

/**
 * @param {string} input
 * @param {Validation} report
 */
function showTrace(input, { href, trace }) {
  byId("trace").replaceChildren(...trace.map((step) => {
    const tone = href === null && step === trace.at(-1) ? "bad" : "";
    const consumed = element("span", "code", withInvisiblesLabelled(input.slice(step.start, step.end)));
    return element("li", tone, element("div", "", element("small", "", step.state), consumed));
  }));
}
