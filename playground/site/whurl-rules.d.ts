export * from "../../bindings/js/dist/types/rules.js";
