import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/", "playwright-report/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["*.js", "scripts/**/*.js", "tests/**/*.js", "src/code/listings/**/*.js"],
    languageOptions: { globals: globals.node },
  },
  {
    // The functions given to `page.evaluate` run in the browser.
    files: ["tests/{browser,firefox}/**/*.js", "scripts/lib/bench/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
];
