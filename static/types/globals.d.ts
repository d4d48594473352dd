/** The bindings that precede `worker.js` in a worker's script. */
declare const wasm_bindgen: { initSync(options: { module: Uint8Array }): unknown };

/** The app's exports, on the page that Trunk serves. */
declare const wasmBindings: any;
