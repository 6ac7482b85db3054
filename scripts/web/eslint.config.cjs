"use strict";

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names and questions must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  // Schools have old phones and tablets.
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2019, sourceType: "script", globals: globals.browser } },
  // Duktape knows only ES5, and has no page that markup could reach.
  {
    files: ["src/typeset/script/*.js"],
    languageOptions: {
      ecmaVersion: 5,
      globals: { globalThis: "readonly", Symbol: "readonly", Reflect: "readonly", MathJax: "readonly", askHost: "readonly" },
    },
    rules: { "no-var": "off", "no-restricted-properties": "off" },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
