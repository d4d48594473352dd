// How a page that was opened from disk reads its site. It cannot fetch, so each file is gzipped
// or compressed already, written as text, and carried by an element of the page or by a script.

/** @type {Map<string, string>} */
const delivered = new Map();
Object.assign(globalThis, { erstwhileFile: delivered.set.bind(delivered) });

/** @param {string} path */
export async function readFromDisk(path) {
  const bytes = decodeSeptets(document.getElementById(path)?.textContent ?? (await runScriptOf(path)));
  try {
    if (path.startsWith("pack/")) return bytes;
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  } catch {
    throw Object.assign(new Error(`${path} is damaged.`), { fault: "damaged" });
  }
}

/** @param {string} path @returns {Promise<string>} */
function runScriptOf(path) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `${path}.js` });
    script.onload = script.onerror = () => {
      const text = delivered.get(path);
      delivered.delete(path);
      script.remove();
      if (text !== undefined) resolve(text);
      else reject(Object.assign(new Error(`${path} is missing or damaged.`), { fault: "missing" }));
    };
    document.head.append(script);
  });
}

/** Undoes `encode` of src/site/septets.rs. @param {string} text */
function decodeSeptets(text) {
  const unsafe = [0, 10, 13, 34, 60, 92];
  const bytes = new Uint8Array(2 * text.length);
  let [length, bits, held] = [0, 0, 0];
  const take = (/** @type {number} */ septet) => {
    bits = (bits << 7) | septet;
    held += 7;
    if (held >= 8) bytes[length++] = bits >> (held -= 8);
  };
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f && code >> 7 <= unsafe.length) take(unsafe[(code >> 7) - 1]);
    take(code & 0x7f);
  }
  return bytes.slice(0, length);
}
