export * from "../../bindings/js/dist/types/validation.js";
