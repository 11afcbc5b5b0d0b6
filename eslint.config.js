import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "site/_build/", "build/", ".tools/"] },
  js.configs.recommended,
  {
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^_$", argsIgnorePattern: "^_$" }] },
  },
  {
    files: ["compiler/botbook/browser/{app,preview}/*.js", "**/botbook.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["compiler/botbook/browser/play/*"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  {
    files: ["editors/vscode/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  // Each engine has the whole runtime, and each of its functions takes what its sort takes.
  { files: ["generated/*"], rules: { "no-unused-vars": "off", "no-empty": "off" } },
];
