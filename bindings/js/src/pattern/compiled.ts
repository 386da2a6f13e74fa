import type { Component, Groups } from "./component.js";
import { PATHNAME, type PerComponent, type Texts, type URLPatternInput, type URLPatternResult } from "./types.js";

/** Patterns with equal lists of component indices share one array. There are few such lists, so they stay in the processor's cache. */
const sharedLists = /* @__PURE__ */ new Map<string, readonly number[]>();

function share(places: readonly number[]): readonly number[] {
  const key = places.join("");
  if (!sharedLists.has(key)) sharedLists.set(key, places);
  return sharedLists.get(key)!;
}

/**
 * The eight compiled components of a pattern. Call `result` or `groups` only with the texts for which `matches` last gave true.
 * @see https://urlpattern.spec.whatwg.org/#url-pattern
 */
export class CompiledPattern {
  readonly components: PerComponent<Component>;
  /** The indices of the components other than `*`. Those with regular expressions can be slow, so they come last. */
  readonly #checked: readonly number[];
  /** The indices of the components that have groups, other than a lone `*`. If two groups share a name, the later one here wins. */
  readonly #grouped: readonly number[];

  constructor(components: PerComponent<Component>) {
    this.components = components;
    const places = [...components.keys()].filter((place) => !components[place]!.isWildcard);
    const grouped = places.filter((place) => components[place]!.names.length > 0);
    this.#grouped = share(grouped.sort((a, b) => +(a === PATHNAME) - +(b === PATHNAME) || b - a));
    this.#checked = share(places.sort((a, b) => +(components[a]!.regexp !== null) - +(components[b]!.regexp !== null)));
  }

  matches(texts: Texts): boolean {
    for (const place of this.#checked) if (!this.components[place]!.matches(texts[place]!)) return false;
    return true;
  }

  result(texts: Texts, input: URLPatternInput, base: string | undefined): URLPatternResult {
    const { components } = this;
    // Web IDL puts the members of a dictionary in alphabetical order.
    return {
      hash: components[7].result(texts[7]),
      hostname: components[3].result(texts[3]),
      inputs: base === undefined ? [input] : [input, base],
      password: components[2].result(texts[2]),
      pathname: components[5].result(texts[5]),
      port: components[4].result(texts[4]),
      protocol: components[0].result(texts[0]),
      search: components[6].result(texts[6]),
      username: components[1].result(texts[1]),
    };
  }

  /** The groups of all components in one object. */
  groups(texts: Texts): Groups {
    const groups: Groups = this.components[PATHNAME].isWildcard ? { 0: texts[PATHNAME] } : {};
    for (const place of this.#grouped) this.components[place]!.addGroups(texts[place]!, groups);
    return groups;
  }
}
