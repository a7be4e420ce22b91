import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const IN_THE_OLDEST_BROWSERS = ["accent-color", "container-type", "outline", "paint-order", "resize", "user-select"];
const HARMLESS_WHERE_MISSING = ["field-sizing", "overflow-anchor", "page", "scrollbar-width", "text-wrap"];

export default [
  { ignores: ["dist/", "tests/data/", "target/", "test-results/", "playwright-report/"] },
  {
    files: ["**/*.{js,mjs}"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["web/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["*.js", "scripts/**/*.js", "tests/**/*.js", "src/queens/code/listings/**/*.js"],
    languageOptions: { globals: globals.node },
  },
  {
    // The functions given to `page.evaluate` run in the browser.
    files: ["tests/{browser,flows}/**/*.js", "scripts/lib/bench/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["styles/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // Safari 16.4, Chrome 110 and Firefox 115 have all that every browser had in 2022. The rest needs @supports.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["page"],
          allowUnits: ["cqi"],
          allowSelectors: ["marker"],
          allowMediaConditions: ["scripting"],
          allowPropertyValues: { "break-after": ["avoid"], "break-before": ["avoid"] },
          allowProperties: [...IN_THE_OLDEST_BROWSERS, ...HARMLESS_WHERE_MISSING],
        },
      ],
      // That rule does not read the values of custom properties, where the colours are.
      "no-restricted-syntax": [
        "error",
        {
          selector: "Raw[value=/(light-dark|color-mix|lab|lch)\\(|\\(from /]",
          message: "This colour function is missing from Safari 16.4 or Chrome 110.",
        },
      ],
    },
  },
];
