// The entry `whurl/validation`, which reports every validation error, and not only one that stops the parser.

export {
  type TraceStep, type Validation, type ValidationError, isValidURLString, parseURLWithValidationErrors, validate,
} from "./validator.js";
