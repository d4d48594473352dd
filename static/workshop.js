// The work in "Your archive": the curator's files and choices, the builder's worker, and the site
// that it made. All three are kept in IndexedDB, so that they outlive a reload.
// `src/web/yours/` shows its state, and `src/workers/builder/` is the worker.

/** @typedef {{ name: string, blob: Blob }} Held */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Site */
/**
 * @typedef {object} Page
 * @property {{ manifest: { app: Record<string, string> } }} home
 * @property {(program: string) => Promise<Worker>} spawn
 * @property {(path: string) => Promise<Uint8Array<ArrayBuffer>>} read
 * @property {(read?: (path: string) => Promise<Uint8Array<ArrayBuffer> | undefined>) => Promise<void>} explore
 * @property {(name: string, type: string, content: BlobPart) => void} save
 * @property {boolean} exploring
 */

/** The most text that a tab is trusted to build: about 20 million words. */
const MOST_TEXT_BYTES = 120e6;
/** Marks a tab that shows the curator's site, and is to do so after a reload. `page.js` reads it. */
const EXPLORING = "erstwhile-exploring";
/** As `Choices` in `src/web/yours/messages.rs` writes its default. @type {object} */
const NO_CHOICES = { columns: [], skip_broken: false };

export class Workshop {
  /** Called when `state` has changed. @type {(() => void) | undefined} */
  onchange;
  /** What the view shows. `State` in `src/web/yours/messages.rs` describes it. */
  state = {
    phase: "empty",
    /** @type {string[]} */
    names: [],
    choices: NO_CHOICES,
    /** @type {unknown} */
    preview: undefined,
    step: "",
    done: 0,
    message: "",
    is_kept: true,
  };
  /** @type {Held[]} */
  #files = [];
  /** @type {Site | undefined} */
  #site;
  /** Stops the job that is running. */
  #stop = () => {};

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** The workshop as it was left. @param {Page} page */
  static async open(page) {
    const workshop = new Workshop(page);
    const [files = [], choices = NO_CHOICES, kept] = await Promise.all(["files", "choices", "made"].map((key) => workshop.#stored((store) => store.get(key))));
    // A site that an earlier edition of this page made does not fit today's programs.
    const made = kept?.maker === page.home.manifest.app["builder.wasm"] ? kept : undefined;
    workshop.#files = files;
    workshop.#site = made?.site;
    workshop.#set({ names: namesOf(files), choices, ...(made && { phase: "built", preview: made.preview }) });
    if (!made) workshop.#survey();
    return workshop;
  }

  /** Adds the files of a file input, or the files and folders of a drop. @param {Event} event */
  async add(event) {
    const chosen = await filesOf(event).catch((error) => this.#set({ phase: "failed", message: error.message }));
    if (!chosen?.length) return;
    const names = new Set(chosen.map((file) => file.name));
    this.#files = [...this.#files.filter((file) => !names.has(file.name)), ...chosen];
    this.#files.sort((one, other) => (order(one) < order(other) ? -1 : 1));
    await this.#change(this.state.choices, "files");
  }

  /** @param {object} choices */
  choose(choices) {
    const bearing = (/** @type {object} */ all) => JSON.stringify({ ...all, title: undefined, language: undefined });
    const isSame = bearing(choices) === bearing(this.state.choices) && ["ready", "built"].includes(this.state.phase);
    return this.#change(choices, isSame ? "site" : "reading");
  }

  /** Forgets the files, the choices and the site. They stay on show until a reload could not bring them back. */
  async clear() {
    this.#files = [];
    await this.#stored((store) => store.clear());
    await this.#change(NO_CHOICES, "files");
  }

  async build() {
    this.#set({ phase: "building", step: "", done: 0 });
    const programs = Object.entries(this.page.home.manifest.app).filter(([name]) => /\.(js|wasm)$/.test(name));
    const site = await this.#run(async () => ({
      ...(await this.#work("build")),
      programs: new Map(await Promise.all(programs.map(async ([name, path]) => /** @type {const} */ ([name, await this.page.read(path)])))),
    }));
    if (!site) return;
    this.#site = site;
    const made = { site, preview: this.state.preview, maker: this.page.home.manifest.app["builder.wasm"] };
    await this.#stored((store) => store.put(made, "made"));
    if (this.#site === site) this.#set({ phase: "built" });
  }

  cancel() {
    this.#stop();
    this.#set({ phase: "ready" });
  }

  /** Shows the curator's site in place of the page's own, or the other way about. @param {boolean} theirs */
  async explore(theirs) {
    const site = theirs ? this.#site : undefined;
    await this.page.explore(site && (async (path) => site.get(path)));
    try {
      sessionStorage[site ? "setItem" : "removeItem"](EXPLORING, location.pathname);
    } catch {
      // A reload then shows the page's own archive.
    }
  }

  /** Saves the site as `zip` or as `html`. @param {string} form */
  async download(form) {
    const bytes = await this.#run(async () => ({ job: form, files: this.#site }));
    if (bytes) this.page.save(`site.${form}`, form === "zip" ? "application/zip" : "text/html", bytes);
  }

  /** @param {object} choices @param {"files" | "reading" | "site"} from The first thing that is out of date. */
  async #change(choices, from) {
    const hasNewFiles = from === "files";
    this.#site = undefined;
    this.#set({ choices, names: namesOf(this.#files), ...(hasNewFiles && { preview: undefined }) });
    const kept = this.#stored((store) => {
      store.delete("made");
      if (hasNewFiles) store.put(isTooLarge(this.#files) ? [] : this.#files, "files");
      return store.put(choices, "choices");
    });
    const surveyed = from === "site" ? this.cancel() : this.#survey(kept);
    if (this.page.exploring) await this.explore(false);
    await Promise.all([kept, surveyed]);
  }

  /** @param {Promise<unknown>} [kept] What a preview waits for, so that all it shows outlives a reload. */
  async #survey(kept) {
    this.#stop();
    if (this.#files.length === 0) return this.#set({ phase: "empty" });
    if (isTooLarge(this.#files)) return this.#set({ phase: "too_large" });
    this.#set({ phase: "reading" });
    const preview = await this.#run(async () => (await Promise.all([this.#work("preview"), kept]))[0]);
    if (preview) this.#set({ phase: preview.text_bytes > MOST_TEXT_BYTES ? "too_large" : "ready", preview });
  }

  /** The message that has the worker do a job on the files. @param {string} job */
  async #work(job) {
    const files = new Map();
    for (const { name, blob } of this.#files) files.set(name, new Uint8Array(await blob.arrayBuffer()));
    return { job, files, choices: this.state.choices };
  }

  /**
   * Runs one job in a worker of its own, whose memory goes with it. A job that fails or is stopped
   * gives nothing.
   * @param {() => Promise<object>} message
   * @returns {Promise<any>}
   */
  async #run(message) {
    this.#stop();
    const spawned = this.page.spawn("builder");
    try {
      return await new Promise((resolve, reject) => {
        this.#stop = () => resolve(undefined);
        const stop = this.#stop;
        Promise.all([spawned, message()]).then(([worker, data]) => {
          worker.onerror = (event) => {
            event.preventDefault();
            reject(new Error(event.message));
          };
          worker.onmessage = ({ data }) => {
            if (data.error) reject(new Error(data.error));
            else if (data.result) resolve(data.result);
            else if (stop === this.#stop) this.#set(data.progress);
          };
          worker.postMessage(data);
        }, reject);
      });
    } catch (error) {
      this.#set({ phase: "failed", message: /** @type {Error} */ (error).message });
    } finally {
      spawned.then((worker) => worker.terminate(), () => {});
    }
  }

  /** @param {Partial<Workshop["state"]>} changes */
  #set(changes) {
    this.state = { ...this.state, ...changes };
    this.onchange?.();
  }

  /**
   * Runs a transaction. Where the browser keeps nothing, the work goes on, and the view says so.
   * @param {(store: IDBObjectStore) => IDBRequest} request
   * @returns {Promise<any>}
   */
  #stored(request) {
    const kept = new Promise((resolve, reject) => {
      const opening = indexedDB.open(`erstwhile-workshop:${location.pathname.replace(/index\.html$/, "")}`);
      opening.onupgradeneeded = () => opening.result.createObjectStore("work");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
    }).then((/** @type {IDBDatabase} */ database) => {
      const transaction = database.transaction("work", "readwrite");
      const asked = request(transaction.objectStore("work"));
      transaction.commit();
      database.close();
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(asked.result);
        transaction.onabort = reject;
      });
    });
    return kept.catch(() => this.#set({ is_kept: false }));
  }
}

/** Sorts files as the command line does: folder by folder. @param {Held} file */
const order = (file) => file.name.replaceAll("/", "\0");

/** The files and folders that were added, without what is in those. @param {Held[]} files */
const namesOf = (files) => [...new Set(files.map((file) => file.name.split("/")[0]))];

/** Judges by sizes alone, before anything is read. The preview then counts the text. @param {Held[]} files */
function isTooLarge(files) {
  const textPerByte = (/** @type {string} */ name) => (/\.gz$/i.test(name) ? 2 : /\.(jsonl?|ndjson|[ct]sv|txt|md)$/i.test(name) ? 0.7 : 0.2);
  return files.reduce((bytes, { name, blob }) => bytes + blob.size * textPerByte(name), 0) > MOST_TEXT_BYTES;
}

/** @param {Event} event @returns {Promise<Held[]>} */
async function filesOf(event) {
  const held = (/** @type {File} */ file) => ({ name: file.webkitRelativePath || file.name, blob: file });
  if (event instanceof DragEvent) {
    // A drop's items can be reached only until the first pause.
    const items = [...(event.dataTransfer?.items ?? [])].map((item) => /** @type {const} */ ([item.webkitGetAsEntry(), item.getAsFile()]));
    return (await Promise.all(items.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : file ? [held(file)] : [])))).flat();
  }
  const input = /** @type {HTMLInputElement} */ (event.target);
  const files = [...(input.files ?? [])].map(held);
  input.value = "";
  return files;
}

/** @param {FileSystemEntry} entry @returns {Promise<Held[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const blob = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesIn))));
  }
}
