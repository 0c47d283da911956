import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["assets/web/*.{js,ts}"] })),
  {
    files: ["assets/web/*.{js,ts}"],
    languageOptions: { globals: globals.browser, parserOptions: { projectService: true } },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
