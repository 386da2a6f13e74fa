// https://urlpattern.spec.whatwg.org/#generate-a-pattern-string

import type { Part, Syntax } from "./parts.js";
import { continuesName } from "./tokenizer.js";

/** @see https://urlpattern.spec.whatwg.org/#escape-a-pattern-string */
export function escapePattern(text: string): string {
  return text.replace(/[+*?:{}()\\]/g, "\\$&");
}

/** Whether a group's name is the user's own, and not a number. */
export function isCustomName(name: string): boolean {
  return name[0]! < "0" || name[0]! > "9";
}

/** Whether the group would be read in another way if it had no braces. */
function needsBraces(part: Part, previous: Part | undefined, next: Part | undefined, { prefix }: Syntax): boolean {
  if (part.suffix !== "" || (part.prefix !== "" && part.prefix !== prefix)) return true;
  const endsInName = isCustomName(part.name) && part.type === "segment-wildcard" && part.modifier === "";
  if (endsInName && next?.prefix === "" && next.suffix === "") {
    if (next.type === "fixed-text" ? continuesName(next.value) : !isCustomName(next.name)) return true;
  }
  return part.prefix === "" && previous?.type === "fixed-text" && previous.value.at(-1) === prefix;
}

function writeGroup(part: Part, previous: Part | undefined, hasBraces: boolean): string {
  if (isCustomName(part.name)) {
    if (part.type !== "segment-wildcard") return `:${part.name}(${part.value})`;
    return continuesName(part.suffix) ? `:${part.name}\\` : `:${part.name}`;
  }
  const wouldBeModifier = previous && previous.type !== "fixed-text" && previous.modifier === "" && !hasBraces && part.prefix === "";
  return part.type === "full-wildcard" && !wouldBeModifier ? "*" : `(${part.value})`;
}

export function toPatternString(parts: readonly Part[], syntax: Syntax): string {
  const written = parts.map((part, index) => {
    const previous = index > 0 ? parts[index - 1] : undefined;
    const isFixed = part.type === "fixed-text";
    const hasBraces = isFixed ? part.modifier !== "" : needsBraces(part, previous, parts[index + 1], syntax);
    const body = isFixed
      ? escapePattern(part.value)
      : escapePattern(part.prefix) + writeGroup(part, previous, hasBraces) + escapePattern(part.suffix);
    return (hasBraces ? `{${body}}` : body) + part.modifier;
  });
  return written.join("");
}
