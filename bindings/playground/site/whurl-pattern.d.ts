export * from "../../js/dist/types/pattern.js";
