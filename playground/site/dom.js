// Helpers that build the page. They insert the user's input only as text nodes, so it is never read as HTML.

/** How much of each end of a huge text is shown. */
const SHOWN_AT_EACH_END = 10_000;
/** How many invisible characters of one text get a label. */
const MOST_LABELS = 200;

/**
 * Slices `text` without cutting a surrogate pair in two, which would show a lone surrogate that the text does not have.
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
export function sliceWhole(text, start, end) {
  const isInPair = (/** @type {number} */ index) => (text.codePointAt(index - 1) ?? 0) > 0xffff;
  return text.slice(Math.max(0, isInPair(start) ? start - 1 : start), isInPair(end) ? end + 1 : end);
}

/**
 * Leaves out the middle of a huge text, because laying it out would freeze the page. The ends stay, since errors are
 * marked between one text and the next.
 * @param {string} text
 */
export function shortened(text) {
  if (text.length <= 3 * SHOWN_AT_EACH_END) return text;
  const [start, end] = [sliceWhole(text, 0, SHOWN_AT_EACH_END), sliceWhole(text, text.length - SHOWN_AT_EACH_END, text.length)];
  return `${start} … (${text.length - start.length - end.length} more) … ${end}`;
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
  const pieces = shortened(text).split(INVISIBLE);
  for (const [index, piece] of pieces.slice(0, 2 * MOST_LABELS).entries()) {
    fragment.append(index % 2 === 0 ? piece : element("span", "invisible", labelOf(piece)));
  }
  fragment.append(pieces.slice(2 * MOST_LABELS).map((piece, index) => (index % 2 === 0 ? piece : "\u2423")).join(""));
  return fragment;
}

/** @param {string} character */
function labelOf(character) {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return { "\t": "TAB", "\n": "LF", "\r": "CR" }[character] ?? `U+${code}`;
}

/**
 * Makes nodes for a message of the library as a sentence. What the message has between backticks is set as code.
 * @param {string} message
 */
export function sentence(message) {
  // A full stop after a URL would look like a part of it.
  const text = message.replace(/^[a-z]/, (letter) => letter.toUpperCase()) + (/try \S+$/.test(message) ? "" : ".");
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 === 0 ? piece : element("code", "", piece)));
}

/**
 * Makes nodes for a cause and its hint.
 * @param {{ message: string, hint?: string | null }} finding
 */
export function causeAndHint({ message, hint }) {
  return [...sentence(message), ...(hint ? [" ", element("span", "hint", ...sentence(hint))] : [])];
}

/**
 * @param {string} id
 * @param {"good" | "warn" | "bad" | ""} tone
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
