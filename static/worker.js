// Follows the bindings of a program in the script of its worker. The first message is the program's
// wasm, whose `main` then takes over the messages.

self.onmessage = ({ data }) => wasm_bindgen.initSync({ module: data });
