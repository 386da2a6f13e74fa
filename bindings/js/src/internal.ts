// Everything that entries such as `whurl/pattern` use from the main entry. In the single-file builds, they get these from the
// main entry's file and not as copies, so that a program has one parser and one `URL` class.

export { CONTENT } from "./comparison.js";
export { useLegacyEncoder } from "./encoding.js";
export { URLSearchParams, isURLSearchParams, toPairs } from "./search-params.js";
export { URL, isURL } from "./url.js";
export { diagnoseSetter, explainHost, explainSetter, findSecrets, isValidURLString, parseURLWithValidationErrors, validate } from "./validator.js";
export { definePrototype, isObject, requireArguments } from "./webidl.js";

// These are for `whurl/pattern`.
export { parse, parseWithOverride, set } from "./core.js";
export { Failure } from "./failure.js";
export { fragmentOf, hasHost, hostnameOf, passwordOf, pathOf, portOf, protocolOf, queryOf, usernameOf } from "./parsed.js";
export { defineInterface, toDOMString, toSequence, toUSVString } from "./webidl.js";

// These are for `whurl/site` and `whurl/rules`.
export { loadBase, failureOf } from "./core.js";
export { readDiagnoses } from "./diagnosis.js";
export { ReplyReader, TOO_LONG } from "./exchange.js";
export { withInstance } from "./instance.js";
export { joined, runCall, runJob } from "./job.js";
export { urlOfAddress } from "./jobs.js";
export { defineInspection } from "./webidl.js";
export { Buffer } from "./node-buffer.js";
