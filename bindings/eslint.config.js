import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

// ESLint runs in the root of the repository, so these paths start there.
export default defineConfig(
  { ignores: ["**/target", "**/dist", "bindings/js/generated", "playground/site/whurl*.js"] },
  js.configs.recommended,
  { files: ["**/*.{ts,mts,cts}"], extends: [typescript.configs.recommended] },
  { files: ["**/*.{js,cjs}"], ignores: ["playground/site/**"], languageOptions: { globals: globals.node } },
  { files: ["**/jest-mocks.cjs"], languageOptions: { globals: { jest: "readonly" } } },
  { files: ["playground/site/**"], languageOptions: { globals: globals.browser } },
  { rules: { "eqeqeq": "error", "prefer-const": "error" } },
);
