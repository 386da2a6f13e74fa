// Shows an href cut into its labelled components.

import { byId, element } from "./dom.js";
import { URL, parseURL, serializePath } from "./whurl.js";

/** @param {string | null} href */
export function showComponents(href) {
  byId("components").replaceChildren(...(href === null ? [] : components(new URL(href))));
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
 * Copies only the URL's own text from a selection in the components. A browser would put each on a line of its own.
 * @param {ClipboardEvent} event
 */
export function copyWithoutLabels(event) {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
  if (!range || !byId("components").contains(range.commonAncestorContainer)) return;
  const selected = range.cloneContents();
  for (const label of selected.querySelectorAll("small")) label.remove();
  event.clipboardData?.setData("text/plain", selected.textContent ?? "");
  event.preventDefault();
}
