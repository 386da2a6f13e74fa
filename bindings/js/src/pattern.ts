// The entry `whurl/pattern`: the URL Pattern Standard, and sets of patterns for routers and allow-lists.

export type { InvalidURLPatternError, PatternErrorKind } from "./pattern/error.js";
export type {
  URLPatternComponentResult, URLPatternInit, URLPatternInput, URLPatternOptions, URLPatternResult,
} from "./pattern/types.js";
export { URLPattern } from "./pattern/url-pattern.js";
export { URLPatternSet, type URLPatternSetMatch, type URLPatternSetResult } from "./pattern/url-pattern-set.js";
