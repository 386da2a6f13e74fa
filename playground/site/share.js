// The buttons that copy. A link to the page is made only when one is asked for.

import { byId, element } from "./dom.js";
import { excerpt } from "./marks.js";
import { FIELDS, secretsIn, toHash, withoutSecrets } from "./state.js";

/** @import { State } from "./state.js" */

const MOST_SECRETS_SHOWN = 10;

/**
 * Copies `text`, and says on the button for a moment that it has. If the browser refuses, the text is shown instead.
 * @param {HTMLElement} button
 * @param {string} text
 */
export async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.done = "";
    setTimeout(() => delete button.dataset.done, 1500);
  } catch {
    byId("copy-refused").replaceChildren("The browser refused. Copy it from here: ", Object.assign(element("code", ""), { textContent: text }));
  }
}

/**
 * Copies a link with the secrets masked. If there are any, this shows them, and offers a link with the text as it was typed.
 * @param {State} state
 */
export function copyLink(state) {
  const secrets = FIELDS.flatMap((name) => secretsIn(state, name).map((place) => ({ text: state[name], place })));
  const linkTo = (/** @type {string} */ hash) => new URL(hash, location.href).href;
  clearSharing();
  copy(byId("copy-link"), linkTo(toHash(withoutSecrets(state), secrets.length > 0)));
  if (secrets.length === 0) return;
  const asTyped = element("button", "", "Copy link as typed");
  asTyped.addEventListener("click", () => copy(asTyped, linkTo(toHash(state, false))));
  byId("link-note").append(
    element("p", "note", "What is marked may be a secret, so the link has ", element("code", "", "***"), " in its place, and may give another result."),
    ...secrets.slice(0, MOST_SECRETS_SHOWN).map(({ text, place }) => excerpt(text, place, "warn")),
    asTyped,
  );
}

export function clearSharing() {
  for (const id of ["link-note", "copy-refused"]) byId(id).replaceChildren();
}
