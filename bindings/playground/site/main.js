import { SETTERS, showComparison } from "./comparison.js";
import { byId, element } from "./dom.js";
import { showReport } from "./report.js";
import { EXAMPLES, FIELDS, fromHash, toHash } from "./state.js";

/** @import { State } from "./state.js" */

/** @param {keyof State} name */
const field = (name) => /** @type {HTMLTextAreaElement | HTMLSelectElement} */ (byId(name));

/** @returns {State} */
const readFields = () => /** @type {State} */ (Object.fromEntries(FIELDS.map((name) => [name, field(name).value])));

function render() {
  const { url, base, setter, value } = readFields();
  field("value").disabled = setter === "";
  showReport(url, base || undefined);
  showComparison(url, base || undefined, setter, value);
}

/** @param {Partial<State>} state */
function load(state) {
  for (const name of FIELDS) field(name).value = state[name] ?? "";
  render();
}

/** Browsers limit how often a page may replace its address, so that waits for a pause in typing. */
const SAVE_DELAY_MS = 150;
let saveTimer = 0;

function saveSoon() {
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => history.replaceState(null, "", toHash(readFields())), SAVE_DELAY_MS);
}

field("setter").append(...SETTERS.map((name) => element("option", "", name)));
for (const [name, state] of Object.entries(EXAMPLES)) {
  byId("examples").appendChild(element("button", "", name)).addEventListener("click", () => {
    load(state);
    saveSoon();
  });
}
addEventListener("input", () => {
  render();
  saveSoon();
});
addEventListener("hashchange", () => load(fromHash(location.hash)));
load(fromHash(location.hash));
