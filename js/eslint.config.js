import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["engine"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker, ...globals.nodeBuiltin } },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
