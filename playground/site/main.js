import { SETTERS, clearComparison, showComparison } from "./comparison.js";
import { copyWithoutLabels } from "./components.js";
import { byId, element } from "./dom.js";
import { showMatch } from "./pattern.js";
import { showPrompt, showReport } from "./report.js";
import { showAccount } from "./setter.js";
import { clearSharing, copy, copyLink } from "./share.js";
import { EXAMPLES, FIELDS, fromHash } from "./state.js";

/** @import { Saved, State } from "./state.js" */

/** @param {keyof State} name */
const field = (name) => /** @type {HTMLTextAreaElement | HTMLSelectElement} */ (byId(name));

/** The state is kept apart from the fields, because a text area would turn a CR from a shared link into LF. */
const state = { url: "", base: "", setter: "", value: "", pattern: "" };
/** Whether the state is still that of a link in which secrets were masked. */
let isMasked = false;
/** What "Copy href" copies. @type {string | null} */
let result = null;

function render() {
  const { url, base, setter, value, pattern } = state;
  field("value").disabled = setter === "";
  byId("secret-note").textContent = isMasked ? "This link has *** in place of what may be a secret, so its sender may have seen another result." : "";
  clearSharing();
  let href = null;
  const chosen = SETTERS.find((name) => name === setter);
  // With a base, the empty string is a relative URL.
  if (url === "" && base === "") {
    showPrompt();
    clearComparison();
  } else {
    href = showReport(url, base || undefined);
    showComparison(url, base || undefined, chosen, value);
  }
  const afterSetter = showAccount(href, chosen, value);
  result = afterSetter ?? href;
  showMatch(pattern, result, base, afterSetter !== null);
  Object.assign(byId("copy-href"), { disabled: result === null, textContent: result === href ? "Copy href" : "Copy href after the setter" });
}

/** @param {Saved} saved */
function load(saved) {
  const setter = SETTERS.find((name) => name === saved.setter);
  for (const name of FIELDS) field(name).value = state[name] = (name === "setter" ? setter : saved[name]) ?? "";
  isMasked = saved.isMasked === true;
  render();
  save();
}

/** Puts the exact text into this entry of the history, and takes a link's text out of the address bar. */
function save() {
  history.replaceState({ ...state, isMasked }, "", location.pathname + location.search);
}

/** Safari lets a page change its history 100 times in 30 seconds. Only past most of that does saving wait for a pause. */
const [MOST_RECENT_SAVES, RECENT_MS, PAUSE_MS] = [60, 30_000, 750];
let [recentSaves, saveTimer] = [0, 0];

function saveSoon() {
  clearTimeout(saveTimer);
  if (recentSaves === MOST_RECENT_SAVES) {
    saveTimer = window.setTimeout(save, PAUSE_MS);
    return;
  }
  recentSaves++;
  setTimeout(() => recentSaves--, RECENT_MS);
  save();
}

field("setter").append(...SETTERS.map((name) => element("option", "", name)));
for (const [name, example] of Object.entries(EXAMPLES)) {
  byId("examples").appendChild(element("button", "", name)).addEventListener("click", () => {
    // The example gets an entry of its own in the history, so that Back leads to what was typed.
    save();
    if (FIELDS.some((name) => state[name] !== (example[name] ?? ""))) history.pushState(null, "");
    load(example);
    const subject = example.pattern ? "pattern" : example.setter && "setter";
    if (subject) byId(subject).closest("section")?.scrollIntoView({ block: "nearest" });
  });
}
// On a phone the examples are one row that scrolls, and a browser does not scroll to a focused button if any of it shows.
byId("examples").addEventListener("keyup", ({ key, target }) => {
  if (key === "Tab" && target instanceof Element) target.scrollIntoView({ block: "nearest", inline: "center" });
});
for (const name of FIELDS) {
  const input = field(name);
  input.addEventListener("input", () => {
    state[name] = input.value;
    isMasked = false;
    saveSoon();
    render();
  });
}
byId("copy-href").addEventListener("click", () => copy(byId("copy-href"), result ?? ""));
byId("copy-link").addEventListener("click", () => copyLink(state));
addEventListener("copy", copyWithoutLabels);
// People press Enter after a URL out of habit, which would add a newline that is hard to see. Only Shift+Enter adds one.
addEventListener("keydown", (event) => {
  const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (isPlainEnter && event.target instanceof HTMLTextAreaElement) event.preventDefault();
});
addEventListener("beforeunload", save);
// This also fires when a link to the page is pasted into its address bar.
addEventListener("popstate", () => {
  clearTimeout(saveTimer);
  load(history.state ?? fromHash(location.hash) ?? state);
});

// The fields work before the scripts have loaded, and what was typed meanwhile stays.
const typed = FIELDS.map((name) => [name, field(name).value]).filter(([, text]) => text !== "");
load({ ...(history.state ?? fromHash(location.hash) ?? (typed.length === 0 ? EXAMPLES.Untidy : {})), ...Object.fromEntries(typed) });
