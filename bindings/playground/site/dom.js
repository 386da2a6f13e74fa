// Everything that the user typed reaches the page through here, as text nodes.

const MOST_SHOWN = 1000;

/**
 * As much of the text as is worth laying out.
 * @param {string} text
 */
export function shortened(text) {
  if (text.length <= MOST_SHOWN) return text;
  // Half of a surrogate pair would be shown as a flaw that the input does not have.
  const start = text.slice(0, MOST_SHOWN).replace(/[\uD800-\uDBFF]$/, "");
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
 * The text, with a label in place of each character that cannot be seen.
 * @param {string} text
 */
export function visible(text) {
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
