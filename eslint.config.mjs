import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "**/navoracle-out/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["reports/assets/**"], languageOptions: { globals: globals.node } },
  { files: ["reports/assets/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
