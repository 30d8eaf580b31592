import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "tests/fixtures"] },
  js.configs.recommended,
  { files: ["js/boot.js"], languageOptions: { globals: globals.browser } },
  { files: ["js/worker.js", "js/sw.js"], languageOptions: { globals: globals.worker } },
  // These run in Node, and hand functions to a browser.
  { ignores: ["js/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
