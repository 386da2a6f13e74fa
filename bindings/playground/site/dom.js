// Helpers that build the page. They insert the user's input only as text nodes, so it is never read as HTML.

const MAX_LENGTH_SHOWN = 1000;

/**
 * Cuts long text short, because laying out a huge input would freeze the page.
 * @param {string} text
 */
export function shortened(text) {
  if (text.length <= MAX_LENGTH_SHOWN) return text;
  // Do not cut a surrogate pair in two: the page would show a lone surrogate that the input does not have.
  const start = text.slice(0, MAX_LENGTH_SHOWN).replace(/[\uD800-\uDBFF]$/, "");
  return `${start}… (${text.length - start.length} more)`;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const created = document.createElement(tag);
  created.className = className;
  created.append(...children.map((child) => (typeof child === "string" ? shortened(child) : child)));
  return created;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const INVISIBLE = /([^\P{Z} ]|[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}])/u;

/**
 * Makes nodes for the text, with a label in place of each character that cannot be seen.
 * @param {string} text
 */
export function withInvisiblesLabelled(text) {
  const fragment = document.createDocumentFragment();
  for (const [index, piece] of shortened(text).split(INVISIBLE).entries()) {
    fragment.append(index % 2 === 0 ? piece : element("span", "invisible", labelOf(piece)));
  }
  return fragment;
}

/** @param {string} character */
function labelOf(character) {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return { "\t": "TAB", "\n": "LF", "\r": "CR" }[character] ?? `U+${code}`;
}

/**
 * @param {string} id
 * @param {"good" | "warn" | "bad"} tone
 * @param {string} text
 */
export function setBadge(id, tone, text) {
  Object.assign(byId(id), { className: `badge ${tone}`, textContent: text });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
