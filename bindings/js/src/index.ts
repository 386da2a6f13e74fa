export type { Diagnosis } from "./diagnosis.js";
export { domainToASCII } from "./domain.js";
export type { InvalidURLError } from "./failure.js";
export {
  type NormalizeOptions, type QueryEdits, type QueryValue, type Scope, domainToUnicode, editQuery, makeRelative, normalizeURL, redactURL,
  sameOriginLocation, scopeOf,
} from "./jobs.js";
export type { ErrorKind, NoteKind } from "./kinds.js";
export { Link, type LinkKind } from "./link.js";
export { type BasicParseOptions, type ParseOptions, basicURLParse, parseURL, setThePassword, setTheUsername } from "./parser.js";
export { percentDecodeBytes, percentDecodeString } from "./percent-decode.js";
export {
  type Host, type URLRecord, cannotHaveAUsernamePasswordPort, hasAnOpaquePath, serializeHost, serializeInteger,
  serializePath, serializeURL, serializeURLOrigin,
} from "./record.js";
export { URLSearchParams, type URLSearchParamsIterator } from "./search-params.js";
export type { StateOverride } from "./state-override.js";
export { URL } from "./url.js";
export { isValidURLString, parseURLWithValidationErrors } from "./validator.js";
