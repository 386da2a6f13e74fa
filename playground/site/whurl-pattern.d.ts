export * from "../../bindings/js/dist/types/pattern.js";
