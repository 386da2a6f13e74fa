import { SETTERS, clearComparison, showComparison } from "./comparison.js";
import { copyWithoutLabels } from "./components.js";
import { byId, element } from "./dom.js";
import { showMatch } from "./pattern.js";
import { showPrompt, showReport } from "./report.js";
import { showAccount } from "./setter.js";
import { EXAMPLES, FIELDS, fromHash, mayEndInSecret, toHash, withoutSecrets } from "./state.js";

/** @import { State } from "./state.js" */

/** @param {keyof State} name */
const field = (name) => /** @type {HTMLTextAreaElement | HTMLSelectElement} */ (byId(name));

/** The state is kept apart from the fields, because a text area would turn a CR from a shared link into LF. */
const state = { url: "", base: "", setter: "", value: "", pattern: "" };
/** @type {string | null} */
let href = null;
/** Under another setter, the value that was typed for `password` would no longer be masked. */
let wasValueTypedAsPassword = false;

function hasSecret() {
  const shared = withoutSecrets(state);
  return FIELDS.some((name) => shared[name] !== state[name]);
}

function render() {
  const { url, base, setter, value, pattern } = state;
  field("value").disabled = setter === "";
  byId("secret-note").textContent = hasSecret() ? "What may be a password stays out of the address bar, the history and the link to this page." : "";
  const chosen = SETTERS.find((name) => name === setter);
  // With a base, the empty string is a relative URL.
  if (url === "" && base === "") {
    href = null;
    showPrompt();
    clearComparison();
  } else {
    href = showReport(url, base || undefined);
    showComparison(url, base || undefined, chosen, value);
  }
  const afterSetter = showAccount(href, chosen, value);
  showMatch(pattern, afterSetter ?? href, base, afterSetter !== null);
  /** @type {HTMLButtonElement} */ (byId("copy-href")).disabled = href === null;
}

/** @param {Partial<State>} saved */
function load(saved) {
  const setter = SETTERS.find((name) => name === saved.setter);
  for (const name of FIELDS) field(name).value = state[name] = (name === "setter" ? setter : saved[name]) ?? "";
  wasValueTypedAsPassword = setter === "password";
  render();
  if (hasSecret()) save();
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
    if (name === "setter" && wasValueTypedAsPassword) field("value").value = state.value = "";
    if (name === "setter" || name === "value") wasValueTypedAsPassword = name === "value" && state.setter === "password";
    render();
    clearTimeout(saveTimer);
    const isInSecret = input instanceof HTMLTextAreaElement && mayEndInSecret(input.value.slice(0, input.selectionEnd));
    if (!isInSecret) saveTimer = window.setTimeout(save, SAVE_DELAY_MS);
  });
  // Text that was held back as a possible secret is saved once the user leaves its field.
  input.addEventListener("blur", save);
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
