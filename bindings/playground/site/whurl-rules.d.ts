export * from "../../js/dist/types/rules.js";
