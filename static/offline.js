// "Keep offline": copies the whole site into the cache that service-worker.js serves.

/** @import { Archive } from "./erstwhile.js" */

/** The files of the page that change with each build, but for the manifest. */
const UNHASHED = ["index.html", "start.js", "erstwhile.js", "page.js", "offline.js", "icon.svg", "app.webmanifest"];
const AT_ONCE = 6;

export class OfflineCopy {
  #root = new URL(".", import.meta.url);
  #name = `erstwhile ${this.#root}`;

  /** @param {Archive} archive */
  constructor(archive) {
    this.archive = archive;
  }

  /** Whether there is a copy of the build on screen, of an earlier one, or none. */
  async state() {
    const kept = await caches.match(new URL("erstwhile.json", this.#root), { cacheName: this.#name });
    if (!kept) return "none";
    return (await kept.text()) === JSON.stringify(this.archive.manifest) ? "current" : "earlier";
  }

  /**
   * Fetches what the copy lacks. The manifest is stored last, so a copy that was broken off is
   * never served, and an earlier copy works until the new one is whole.
   * @param {(done: number, total: number) => void} onProgress Gets bytes.
   */
  async keep(onProgress) {
    await navigator.serviceWorker.register(new URL("service-worker.js", this.#root));
    await this.archive.retrying((fresh) => this.#copy(onProgress, fresh));
    await navigator.serviceWorker.ready;
    navigator.storage?.persist?.();
  }

  /** @param {(done: number, total: number) => void} onProgress @param {boolean} fresh */
  async #copy(onProgress, fresh) {
    const { files, manifest } = this.archive;
    const cache = await caches.open(this.#name);
    const url = (/** @type {string} */ path) => new URL(path, this.#root).href;
    const listing = manifest.app["files.json"];
    /** @type {Record<string, number>} */
    const sizes = JSON.parse(new TextDecoder().decode(await files.read(listing, fresh)));
    const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
    const kept = new Set((await cache.keys()).map((request) => request.url));
    const waiting = Object.keys(sizes);
    let done = 0;
    const fetchInTurn = async () => {
      for (let path; (path = waiting.pop()); ) {
        if (!kept.has(url(path))) await cache.put(url(path), await whole(url(path), fresh, sizes[path]));
        onProgress((done += sizes[path]), total);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn)).finally(() => waiting.splice(0));
    const pages = await Promise.all(UNHASHED.map((path) => whole(url(path), true)));
    await Promise.all(UNHASHED.map((path, index) => cache.put(url(path), pages[index])));
    await cache.put(url("erstwhile.json"), new Response(JSON.stringify(manifest)));
    for (const path of [...Object.keys(sizes), ...UNHASHED, "erstwhile.json"]) kept.delete(url(path));
    await Promise.all([...kept].map((outdated) => cache.delete(outdated)));
  }

  /** Removes the copy. */
  async forget() {
    await caches.delete(this.#name);
    const registration = await navigator.serviceWorker.getRegistration(this.#root);
    if (registration?.scope === this.#root.href) await registration.unregister();
  }
}

/**
 * A file as it may be kept: not an error page, not cut short, and with no trace of a redirect.
 * @param {string} url @param {boolean} fresh @param {number} [size]
 */
async function whole(url, fresh, size) {
  const response = await fetch(url, { cache: fresh ? "reload" : "default" });
  const content = await response.blob();
  if (response.ok && content.size === (size ?? content.size)) return new Response(content);
  throw new Error(`${url} is missing or damaged.`);
}
