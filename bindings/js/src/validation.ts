// The entry `whurl/validation`, which reports every validation error, and not only one that stops the parser.

export type { Diagnosis } from "./diagnosis.js";
export type { ErrorKind, NoteKind } from "./kinds.js";
export {
  type SetterAccount, type SetterFinding, type SetterName, type TraceStep, type Validation, type ValidationError, diagnoseSetter,
  explainHost, explainSetter, findSecrets, isValidURLString, parseURLWithValidationErrors, validate,
} from "./validator.js";
