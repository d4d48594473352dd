import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", "demo/", ".tools/", "fuzz/"] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/worker.js"], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
  { files: ["static/develop.js"], languageOptions: { globals: { wasmBindings: "readonly" } } },
  // Parts of these run in Node, and parts in the page that they drive.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
