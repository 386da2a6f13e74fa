import { SETTERS, showComparison } from "./comparison.js";
import { byId, element } from "./dom.js";
import { showReport } from "./report.js";
import { EXAMPLES, FIELDS, fromHash, toHash } from "./state.js";

/** @import { State } from "./state.js" */

/** @param {keyof State} name */
const field = (name) => /** @type {HTMLTextAreaElement | HTMLSelectElement} */ (byId(name));

/** The state is kept apart from the fields, because a text area would turn a CR from a shared link into LF. */
const state = { url: "", base: "", setter: "", value: "" };

function render() {
  const { url, base, setter, value } = state;
  field("value").disabled = setter === "";
  showReport(url, base || undefined);
  showComparison(url, base || undefined, setter, value);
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

function saveSoon() {
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => history.replaceState(null, "", toHash(state)), SAVE_DELAY_MS);
}

field("setter").append(...SETTERS.map((name) => element("option", "", name)));
for (const [name, example] of Object.entries(EXAMPLES)) {
  byId("examples").appendChild(element("button", "", name)).addEventListener("click", () => {
    load(example);
    saveSoon();
  });
}
for (const name of FIELDS) {
  byId(name).addEventListener("input", () => {
    state[name] = field(name).value;
    render();
    saveSoon();
  });
}
// People press Enter after a URL out of habit, which would add a newline that is hard to see. Only Shift+Enter adds one.
addEventListener("keydown", (event) => {
  const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (isPlainEnter && event.target instanceof HTMLTextAreaElement) event.preventDefault();
});
addEventListener("hashchange", () => load(fromHash(location.hash)));
load(fromHash(location.hash));
