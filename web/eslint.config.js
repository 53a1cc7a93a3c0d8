import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["worker/**"], languageOptions: { globals: globals.serviceworker } },
  // Tests run in Node and hand functions to the page.
  {
    files: ["tests/**", "bench/**", "chain/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
