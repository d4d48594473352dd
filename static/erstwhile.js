// The host of an Erstwhile site. It runs the engine in a worker and fetches what the engine lacks.
// This file imports nothing, so that a first search costs one request for it.

/** @import { Files, Manifest, Request, FaultKind } from "./types/erstwhile.js" */

/** What the light engine answers. The full engine is loaded for the first other request. */
const FIRST_SEARCH = new Set(["overview", "search", "complete", "facets"]);
/** The programs that can answer those, the lightest first. A site has the ones that suit it. */
const FIRST_ENGINES = ["english_search", "search", "engine"];
/** The first of them in this file's own site, to be fetched beside the manifest. A build fills it in. */
const HINT = "";
/** How long a worker may owe a reply before it counts as dead. */
const PATIENCE_MS = 20_000;

/** A failure of the site or the browser, as opposed to a mistake in a request. */
class Fault extends Error {
  /** @param {FaultKind} fault @param {string} message */
  constructor(fault, message) {
    super(message);
    this.fault = fault;
  }
}

/**
 * Opens the site whose `erstwhile.json` lies in the folder `siteUrl`.
 * @param {string | URL} siteUrl
 * @param {{ files?: Files }} [options] `files` stands in for HTTP.
 */
export async function open(siteUrl, { files = filesOverHttp(siteUrl) } = {}) {
  if (typeof WebAssembly !== "object") {
    throw new Fault("unsupported", "Erstwhile needs WebAssembly, which this browser has not got.");
  }
  return new Archive(files, await readManifest(files));
}

/** An open site. It fires `update` when it has moved on to a newly deployed build. */
export class Archive extends EventTarget {
  /** @type {Map<string, Engine>} */
  #engines = new Map();

  /** @param {Files} files @param {Manifest} manifest */
  constructor(files, manifest) {
    super();
    this.files = files;
    this.manifest = manifest;
    this.#engine("search", false);
  }

  /** Answers a request, or says in `error` why it cannot. @param {Request} request */
  async ask(request) {
    try {
      return await this.retrying((fresh) => this.#engine(request?.op, fresh).answer(request, fresh));
    } catch (error) {
      const { message, fault } = /** @type {Fault} */ (error);
      return { error: message, fault };
    }
  }

  /**
   * Runs a task that reads the site. If it fails, it is run once more: on the build that is
   * deployed now, with a new worker if need be, and past the browser's cache.
   * @template T
   * @param {(fresh: boolean) => Promise<T>} task
   */
  async retrying(task) {
    try {
      return await task(false);
    } catch {
      await this.refresh();
      return task(true);
    }
  }

  /** Moves on to the build that is deployed now, if that is another and can be reached. */
  async refresh() {
    const latest = await readManifest(this.files).catch(() => this.manifest);
    if (JSON.stringify(latest) === JSON.stringify(this.manifest)) return;
    this.manifest = latest;
    this.close();
    this.dispatchEvent(new Event("update"));
  }

  /** Starts one of the site's programs in a worker. @param {string} program */
  async spawn(program, fresh = false) {
    const { files, manifest } = this;
    const [script, wasm] = [manifest.app[`${program}.js`], manifest.app[`${program}.wasm`]];
    const coming = files.read(wasm, fresh);
    // The script loads while the wasm does. Each failure is thrown where it is awaited.
    coming.catch(() => {});
    const worker = new Worker(await files.url(script, fresh));
    const failed = new Promise((_, reject) => (worker.onerror = () => reject(new Fault("missing", `${script} did not load.`))));
    try {
      const bytes = await Promise.race([coming, failed]);
      worker.postMessage(bytes, [bytes.buffer]);
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /** Ends the workers and frees their memory. A later request starts them again. */
  close() {
    for (const engine of this.#engines.values()) engine.stop("The archive was closed.");
  }

  /** The engine for a kind of request. @param {string} op @param {boolean} fresh */
  #engine(op, fresh) {
    const program = FIRST_ENGINES.find((name) => FIRST_SEARCH.has(op) && this.manifest.app[`${name}.wasm`]) ?? "engine";
    let engine = this.#engines.get(program);
    if (!engine || engine.stopped) {
      engine = new Engine(this.spawn(program, fresh), this.files, this.manifest);
      this.#engines.set(program, engine);
    }
    return engine;
  }
}

/** A worker that holds the pieces of one build. It replies to every message, in order. */
class Engine {
  /** @type {{ resolve: (reply: any) => void, reject: (fault: Fault) => void }[]} */
  #owed = [];
  /** The pieces that are on their way. @type {Map<string, Promise<void>>} */
  #coming = new Map();
  #watchdog = 0;
  /** @type {Fault | undefined} */
  stopped;

  /** @param {Promise<Worker>} spawned @param {Files} files @param {Manifest} manifest */
  constructor(spawned, files, manifest) {
    this.files = files;
    this.worker = spawned.then((worker) => {
      worker.onmessage = ({ data }) => {
        this.#owed.shift()?.resolve(data);
        this.#watch();
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.stop(`The engine failed: ${event.message ?? "its script did not load"}`);
      };
      return worker;
    });
    this.worker.catch((fault) => (this.stopped = fault));
    this.opened = this.#post({ manifest });
    // A failure here shows again in the first request that needs what failed.
    Promise.allSettled([this.opened, ...manifest.preload.map((piece) => this.#supply(piece))]);
  }

  /** @param {Request} request @param {boolean} fresh */
  async answer(request, fresh) {
    const { error } = await this.opened;
    if (error) throw new Fault("damaged", error);
    for (;;) {
      const { lacking, answer } = await this.#post({ request });
      if (!lacking) return typeof answer === "string" ? JSON.parse(answer) : answer;
      await Promise.all(lacking.map((/** @type {string} */ piece) => this.#supply(piece, fresh)));
    }
  }

  /** @param {string} reason */
  stop(reason) {
    this.stopped ??= new Fault("engine", reason);
    for (const { reject } of this.#owed.splice(0)) reject(this.stopped);
    this.#watch();
    this.worker.then((worker) => worker.terminate(), () => {});
  }

  /** @param {string} piece */
  #supply(piece, fresh = false) {
    let coming = this.#coming.get(piece);
    if (!coming) {
      coming = this.files
        .read(`pack/${piece}.bin`, fresh)
        .then((bytes) => this.#post({ piece, bytes }, [bytes.buffer]))
        .then(({ error }) => {
          if (error) throw new Fault("damaged", error);
        })
        .finally(() => this.#coming.delete(piece));
      this.#coming.set(piece, coming);
    }
    return coming;
  }

  /** @param {object} message @param {Transferable[]} transfer @returns {Promise<any>} */
  async #post(message, transfer = []) {
    const worker = await this.worker;
    if (this.stopped) throw this.stopped;
    worker.postMessage(message, transfer);
    return new Promise((resolve, reject) => {
      if (this.#owed.push({ resolve, reject }) === 1) this.#watch();
    });
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#owed.length === 0) return;
    this.#watchdog = setTimeout(() => this.stop("The engine stopped answering."), PATIENCE_MS);
  }
}

/** @param {Files} files @returns {Promise<Manifest>} */
async function readManifest(files) {
  const text = new TextDecoder().decode(await files.read("erstwhile.json"));
  try {
    const manifest = JSON.parse(text);
    if (manifest.app && manifest.site && Array.isArray(manifest.preload)) return manifest;
  } catch {
    // Reported below, like JSON that is no manifest.
  }
  throw new Fault("damaged", "erstwhile.json is damaged, or is not this site's manifest.");
}

/** @param {string | URL} siteUrl @returns {Files} */
function filesOverHttp(siteUrl) {
  const root = new URL(siteUrl, location.href);
  root.pathname = root.pathname.replace(/(\/index\.html|\/)?$/, "/");
  /** @type {Files["read"]} */
  const download = async (path, fresh) => {
    // Every other file is named after its content, so any copy of it will do.
    const cache = fresh ? "reload" : path === "erstwhile.json" ? "no-cache" : "default";
    try {
      const response = await fetch(new URL(path, root), { cache });
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      throw new Fault("missing", `${path} is missing: the host answered ${response.status}.`);
    } catch (error) {
      throw error instanceof Fault ? error : new Fault("unreachable", `${path} did not arrive.`);
    }
  };
  const early = HINT && import.meta.url.startsWith(root.href) ? [download(HINT)] : [];
  // A failure shows where the file is read.
  Promise.allSettled(early);
  /** @type {Files["read"]} */
  const read = (path, fresh) => (path === HINT && early.pop()) || download(path, fresh);
  // A worker's script must come from the page's own origin.
  if (root.origin !== location.origin) return filesOf(read);
  return { read, url: async (path, fresh) => new URL(path + (fresh ? `?${Date.now()}` : ""), root).href };
}

/** Gives files that have no address of their own one. @param {Files["read"]} read @returns {Files} */
export function filesOf(read) {
  /** @type {Record<string, string>} */
  const types = { js: "text/javascript", svg: "image/svg+xml" };
  /** @type {Map<string, string>} */
  const urls = new Map();
  return {
    read,
    async url(path, fresh) {
      if (fresh || !urls.has(path)) {
        const type = types[path.split(".").pop() ?? ""];
        urls.set(path, URL.createObjectURL(new Blob([await read(path, fresh)], { type })));
      }
      return /** @type {string} */ (urls.get(path));
    },
  };
}

if (globalThis.customElements && !customElements.get("erstwhile-search")) {
  customElements.define(
    "erstwhile-search",
    class extends HTMLElement {
      static observedAttributes = ["query", "text", "view", "at", "from", "to", "chart"];

      async connectedCallback() {
        const site = this.getAttribute("site") ?? new URL(".", import.meta.url);
        (await import("./page.js")).embed(this, () => open(site));
      }

      disconnectedCallback() {
        this.dispatchEvent(new Event("erstwhile-removed"));
      }

      attributeChangedCallback() {
        this.dispatchEvent(new Event("erstwhile-changed"));
      }
    },
  );
}
