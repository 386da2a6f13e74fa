export * from "../../js/dist/types/validation.js";
