import { SETTERS, clearComparison, showComparison } from "./comparison.js";
import { copyWithoutLabels } from "./components.js";
import { byId, element } from "./dom.js";
import { showMatch } from "./pattern.js";
import { showPrompt, showReport } from "./report.js";
import { EXAMPLES, FIELDS, fromHash, toHash } from "./state.js";

/** @import { State } from "./state.js" */

/** @param {keyof State} name */
const field = (name) => /** @type {HTMLTextAreaElement | HTMLSelectElement} */ (byId(name));

/** The state is kept apart from the fields, because a text area would turn a CR from a shared link into LF. */
const state = { url: "", base: "", setter: "", value: "", pattern: "" };
/** @type {string | null} */
let href = null;

function render() {
  const { url, base, setter, value, pattern } = state;
  field("value").disabled = setter === "";
  // With a base, the empty string is a relative URL.
  if (url === "" && base === "") {
    href = null;
    showPrompt();
    clearComparison();
  } else {
    href = showReport(url, base || undefined);
    showComparison(url, base || undefined, setter, value);
  }
  showMatch(pattern, href);
  /** @type {HTMLButtonElement} */ (byId("copy-href")).disabled = href === null;
}

/** @param {Partial<State>} saved */
function load(saved) {
  const setter = SETTERS.find((name) => name === saved.setter);
  for (const name of FIELDS) field(name).value = state[name] = (name === "setter" ? setter : saved[name]) ?? "";
  render();
}

/** Browsers limit how often a page may replace its address, so saving the state waits for a pause in typing. */
const SAVE_DELAY_MS = 150;
let saveTimer = 0;

function save() {
  clearTimeout(saveTimer);
  history.replaceState(null, "", toHash(state));
}

/**
 * Makes the button copy a text, and say for a moment whether that worked.
 * @param {HTMLElement} button
 * @param {() => string} getText
 */
function copyOnClick(button, getText) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(getText());
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser refused";
    }
    setTimeout(() => (button.textContent = label), 1500);
  });
}

field("setter").append(...SETTERS.map((name) => element("option", "", name)));
for (const [name, example] of Object.entries(EXAMPLES)) {
  byId("examples").appendChild(element("button", "", name)).addEventListener("click", () => {
    // The example gets an entry of its own in the history, so that Back leads to what was typed.
    save();
    load(example);
    if (toHash(state) !== location.hash) history.pushState(null, "", toHash(state));
  });
}
for (const name of FIELDS) {
  byId(name).addEventListener("input", () => {
    state[name] = field(name).value;
    // A setter that stayed on for the next URL would make the table disagree with the result.
    if (name === "url" || name === "base") field("setter").value = field("value").value = state.setter = state.value = "";
    render();
    clearTimeout(saveTimer);
    saveTimer = window.setTimeout(save, SAVE_DELAY_MS);
  });
}
copyOnClick(byId("copy-href"), () => href ?? "");
copyOnClick(byId("copy-link"), () => new URL(toHash(state), location.href).href);
addEventListener("copy", copyWithoutLabels);
// People press Enter after a URL out of habit, which would add a newline that is hard to see. Only Shift+Enter adds one.
addEventListener("keydown", (event) => {
  const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (isPlainEnter && event.target instanceof HTMLTextAreaElement) event.preventDefault();
});
addEventListener("hashchange", () => {
  clearTimeout(saveTimer);
  load(fromHash(location.hash));
});
load(fromHash(location.hash));
