// The build copies the package here as `whurl.js`, so that this folder is a whole static site.
export * from "../../bindings/js/dist/types/index.js";
