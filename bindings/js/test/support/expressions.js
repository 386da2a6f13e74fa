// Seeded regular expressions on a few characters, each with texts that it often matches.

const ATOMS = [["a", "a"], ["a", "a"], ["b", "b"], ["-", "-"], [".", "b"], ["[ab]", "a"], ["[^a]", "-"], ["\\w", "A"], ["\\x61", "a"], ["\\/", "/"]];
const RARE_ATOMS = [["\\b", ""], ["\\B", ""], ["$", ""], ["^", ""], ["[\\q{ab|}b]", "ab"], ["[[ab]--a]", "b"]];
const QUANTIFIERS = [["*", 0, 2], ["+", 1, 2], ["?", 0, 1], ["{2}", 2, 2], ["{0,2}", 0, 2], ["{1,}", 1, 2], ["{0}", 0, 0]];

/** With `mayName`, some groups capture. */
export function expressionGenerator({ below, pick }, mayName = false) {
  let names = 0;

  /** Each of these gives the source, and a function that makes a text. */
  function term(depth) {
    const [plain, text] = pick(below(8) === 0 ? RARE_ATOMS : ATOMS);
    const isGroup = depth > 0 && below(3) === 0;
    const [inner, sample] = isGroup ? alternatives(depth - 1) : [plain, () => text];
    const source = isGroup ? `(?${mayName && below(3) === 0 ? `<n${names++}>` : ":"}${inner})` : inner;
    if (below(5) < 2 || (!isGroup && text === "")) return [source, sample];
    const [mark, least, most] = pick(QUANTIFIERS);
    return [source + mark + pick(["", "", "?"]), () => Array.from({ length: least + below(most - least + 1) }, sample).join("")];
  }

  function alternatives(depth, leastTerms = 0) {
    const choices = Array.from({ length: pick([1, 1, 2, 3]) }, () => Array.from({ length: leastTerms + below(3) }, () => term(depth)));
    return [choices.map((terms) => terms.map(([source]) => source).join("")).join("|"), () => pick(choices).map(([, sample]) => sample()).join("")];
  }

  return function expression() {
    const [source, sample] = alternatives(mayName ? 2 : 1, 1);
    return [source, sample().slice(0, 5), sample().slice(0, 5)];
  };
}
