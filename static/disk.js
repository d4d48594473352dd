// How a page that was opened from disk reads its site. It cannot fetch, so each file is gzipped
// or compressed already, written in Base64, and carried by an element of the page or by a script.

/** @type {Map<string, string>} */
const delivered = new Map();
Object.assign(globalThis, { erstwhileFile: delivered.set.bind(delivered) });

/** @param {string} path */
export async function readFromDisk(path) {
  const base64 = document.getElementById(path)?.textContent ?? (await runScriptOf(path));
  try {
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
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
      const base64 = delivered.get(path);
      delivered.delete(path);
      script.remove();
      if (base64 !== undefined) resolve(base64);
      else reject(Object.assign(new Error(`${path} is missing or damaged.`), { fault: "missing" }));
    };
    document.head.append(script);
  });
}
