// Puts the app on a page: loads its words, style and wasm, and keeps its address.
// This file imports nothing, so that a page that opens from disk can hold it inline.

/** @import { Archive } from "./erstwhile.js" */
/** @import { Files } from "./types/erstwhile.js" */
/** @typedef {Pick<typeof import("./erstwhile.js"), "open" | "filesOf">} Host */
/** @typedef {{ default: (options: object) => Promise<unknown>, mount: (root: Element, page: Page) => () => void }} Program */

/**
 * Runs the app as the whole page.
 * @param {Host} host
 * @param {{ site?: string, read?: Files["read"], program?: Program }} options
 *   `read` stands in for HTTP; `program` for the site's own, in development.
 */
export async function start(host, { site = ".", read, program } = {}) {
  const root = /** @type {HTMLElement} */ (document.getElementById("erstwhile"));
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  const fail = (/** @type {any} */ error) => {
    const unsupported = error?.fault === "unsupported";
    notice.hidden = false;
    for (const part of notice.querySelectorAll("[data-when]")) {
      const when = part.getAttribute("data-when");
      part.toggleAttribute("hidden", when !== (unsupported ? "unsupported" : "failed"));
      if (part.matches("small")) part.textContent = error?.message;
    }
    // Nobody is there to press the button of a kiosk.
    if (!unsupported && isKiosk(root.dataset.kiosk === "true")) setTimeout(() => location.reload(), 15_000);
  };
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  try {
    const archive = await host.open(site, read && { files: host.filesOf(read) });
    const kiosk = isKiosk(archive.manifest.site.kiosk.enabled);
    const page = new Page(archive, root, { kiosk, hosted: !read, host, program, fail });
    if (kiosk) lockIn(page);
    else addEventListener("hashchange", () => page.onchange?.());
    if (archive.manifest.site.builder && !kiosk && wasExploring()) await (await page.workshop()).explore(true);
    else await page.show();
    notice.hidden = true;
  } catch (error) {
    fail(error);
  }
}

/**
 * Runs the app inside an `<erstwhile-search>` element, apart from the styles and address of its page.
 * @param {HTMLElement} element @param {() => Promise<Archive>} open
 */
export async function embed(element, open) {
  if (element.shadowRoot) return;
  const root = element.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
  const fail = (/** @type {any} */ error) => (root.textContent = error?.message);
  const address = () => {
    const chart = element.getAttribute("chart");
    const parameters = new URLSearchParams();
    for (const [attribute, name] of [["query", "q"], ["text", "text"], ["at", "at"], ["from", "from"], ["to", "to"]]) {
      const value = element.getAttribute(attribute);
      if (value) parameters.set(name, value);
    }
    return `#/${chart ? `chart/${chart}` : (element.getAttribute("view") ?? "search")}?${parameters}`;
  };
  try {
    const page = new Page(await open(), root, { embedded: true, fail });
    page.keepAddressPrivate(address());
    element.addEventListener("erstwhile-changed", () => page.restart(address()));
    element.addEventListener("erstwhile-removed", () => page.archive.close());
    await page.show();
  } catch (error) {
    fail(error);
  }
}

/** Whether this tab showed a curator's own site before it was reloaded. */
function wasExploring() {
  try {
    return sessionStorage.getItem("erstwhile-exploring") === location.pathname;
  } catch {
    return false;
  }
}

/** @param {boolean} bySetting */
function isKiosk(bySetting) {
  const asked = new URLSearchParams(location.search).get("kiosk");
  return asked === null ? bySetting : asked !== "off";
}

/** Closes the ways out of a kiosk, and keeps its visitors' words out of the history. @param {Page} page */
function lockIn(page) {
  const takeAddress = () => {
    const address = location.hash;
    history.replaceState(null, "", location.pathname + location.search);
    return address;
  };
  page.keepAddressPrivate(takeAddress());
  addEventListener("hashchange", () => page.go(takeAddress(), false));
  for (const type of ["contextmenu", "dragstart", "dragover", "drop", "auxclick"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
}

/** What the app knows of its surroundings. `src/web/page.rs` is the other side. */
class Page {
  /** Called when the address or the archive has changed. @type {(() => void) | undefined} */
  onchange;
  /** Counts the archives that have been shown. */
  edition = 0;
  /** @type {Record<string, string>} */
  words = {};
  /** The addresses visited, where they are not the browser's. @type {string[] | undefined} */
  #trail;
  /** @type {(() => void) | undefined} */
  #unmount;
  #program = "first_app";
  /** @type {Promise<import("./workshop.js").Workshop> | undefined} */
  #workshop;
  #showing = 0;
  #asking = 0;

  /**
   * @param {Archive} archive @param {HTMLElement} root
   * @param {{ kiosk?: boolean, embedded?: boolean, hosted?: boolean, host?: Host, program?: Program, fail: (error: unknown) => void }} options
   */
  constructor(archive, root, options) {
    this.home = this.archive = archive;
    this.root = root;
    this.options = options;
    this.kiosk = options.kiosk ?? false;
    this.embedded = options.embedded ?? false;
    archive.addEventListener("update", () => this.show().catch(options.fail));
  }

  /** Loads the app that the manifest names, and shows it in place of the one before. */
  async show() {
    const showing = ++this.#showing;
    const hasFirst = "first_app.wasm" in this.home.manifest.app;
    if (!hasFirst || this.kiosk || !/^(#\/?(home|search)?(\?.*)?)?$/.test(this.address)) this.#program = "app";
    const [program, words, style] = await this.home.retrying((fresh) => this.#load(fresh));
    if (showing !== this.#showing) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    /** @type {Document | ShadowRoot} */ (this.root.getRootNode()).adoptedStyleSheets = [sheet];
    const { accent, language } = this.site;
    this.root.style.setProperty("--chosen-accent", accent);
    this.root.classList.add("erstwhile", this.kiosk ? "kiosk" : this.embedded ? "embedded" : "whole");
    this.root.lang = words["interface.language"];
    this.words = { ...words, "archive.language": language };
    this.#unmount?.();
    this.#unmount = program.mount(this.root, this);
  }

  /** @param {boolean} fresh @returns {Promise<[Program, Record<string, string>, string]>} */
  #load(fresh) {
    const { files, manifest } = this.home;
    // A curator who explores their own site sees it in its own words.
    const text = async (/** @type {string} */ name) =>
      new TextDecoder().decode(await this.archive.files.read(this.archive.manifest.app[name], fresh));
    const program = async () => {
      const [bindings, wasm] = await Promise.all([
        files.url(manifest.app[`${this.#program}.js`], fresh).then((url) => import(url)),
        files.read(manifest.app[`${this.#program}.wasm`], fresh),
      ]);
      // Several elements of one page share the module, which must start only once.
      await startOnce(bindings, wasm);
      return bindings;
    };
    return Promise.all([this.options.program ?? program(), text("words.json").then(JSON.parse), text("style.css")]);
  }

  /** Replaces the app of a first search by the one that has every view. */
  upgrade() {
    this.#program = "app";
    return this.show();
  }

  get site() {
    return this.archive.manifest.site;
  }

  /** @param {import("./types/erstwhile.js").Request} request */
  async ask(request) {
    this.root.toggleAttribute("data-busy", ++this.#asking > 0);
    const answer = await this.archive.ask(request);
    this.root.toggleAttribute("data-busy", --this.#asking > 0);
    return answer;
  }

  /** An address for one of the site's files. @param {string} path */
  url(path) {
    return this.archive.files.url(path);
  }

  /** One of the files of the site that this page came from. @param {string} path */
  read(path) {
    return this.home.retrying((fresh) => this.home.files.read(path, fresh));
  }

  /** @param {string} program */
  spawn(program) {
    return this.home.retrying((fresh) => this.home.spawn(program, fresh));
  }

  /**
   * Shows the site whose files `read` gives or, without it, this page's own again.
   * @param {(path: string) => Promise<Uint8Array<ArrayBuffer> | undefined>} [read]
   */
  async explore(read) {
    const { host } = this.options;
    const theirs = read && host?.filesOf(async (path) => (await read(path))?.slice() ?? this.read(path));
    /** Its programs are this page's own, which a strict policy lets run. @type {Files["url"]} */
    const url = (path, fresh) => (theirs && !path.startsWith("app/") ? theirs : this.home.files).url(path, fresh);
    const next = theirs && (await host?.open(".", { files: { ...theirs, url } }));
    this.archive.close();
    this.archive = next ?? this.home;
    this.edition++;
    await this.show();
  }

  /** The work in "Your archive". Only a site with the builder has it. */
  async workshop() {
    const { files, manifest } = this.home;
    const { Workshop } = await this.home.retrying((fresh) => files.url(manifest.app["builder.workshop.js"], fresh).then((url) => import(url)));
    return (this.#workshop ??= Workshop.open(this));
  }

  get exploring() {
    return this.archive !== this.home;
  }

  /** The module that keeps a site offline, where that can be done. */
  async offline() {
    if (!this.options.hosted || this.exploring || !navigator.serviceWorker) return undefined;
    return new (await import("./offline.js")).OfflineCopy(this.home);
  }

  get address() {
    return this.#trail ? (this.#trail.at(-1) ?? "") : location.hash;
  }

  /** Keeps the address in memory from now on. @param {string} address */
  keepAddressPrivate(address) {
    this.#trail = [address];
    this.root.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
      if (target?.startsWith("#/") || (target && this.kiosk)) event.preventDefault();
      if (target?.startsWith("#/")) this.go(target, false);
    });
  }

  /** @param {string} address @param {boolean} replace Whether Back skips the address before. */
  go(address, replace) {
    if (address === this.address) return;
    if (this.#trail) this.#trail = [...this.#trail.slice(-50, replace ? -1 : undefined), address];
    else if (replace) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    this.onchange?.();
  }

  get canGoBack() {
    return (this.#trail?.length ?? 0) > 1;
  }

  back() {
    if (this.canGoBack) this.#trail?.pop();
    this.onchange?.();
  }

  /** Goes to an address, and forgets those before it. @param {string} address */
  restart(address) {
    this.#trail = [address];
    this.onchange?.();
  }

  /** Offers a file to save. @param {string} name @param {string} type @param {BlobPart} content */
  save(name, type, content) {
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Saves a chart as a file that stands alone. @param {string} name @param {Element} figure */
  saveChart(name, figure) {
    this.save(name, "image/svg+xml", standaloneSvg(figure));
  }

  /** @param {string} text */
  async copy(text) {
    await navigator.clipboard.writeText(text);
  }

  /** The address that opens the app as it is now. */
  get link() {
    return location.href;
  }
}

/** @type {WeakMap<Program, Promise<unknown>>} */
const started = new WeakMap();

/** @param {Program} program @param {Uint8Array} wasm */
function startOnce(program, wasm) {
  const starting = started.get(program) ?? program.default({ module_or_path: wasm });
  started.set(program, starting);
  return starting;
}

const PAINT = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray",
  "stroke-linecap", "stroke-linejoin", "opacity", "font-family", "font-size", "font-style", "font-weight",
  "text-anchor", "dominant-baseline", "paint-order", "visibility"];

/** A figure's chart with its title and legend, its looks written out, and no links. @param {Element} figure */
function standaloneSvg(figure) {
  const chart = /** @type {SVGSVGElement} */ (figure.querySelector("svg.chart"));
  const { width, height } = chart.getBoundingClientRect();
  const { color, backgroundColor, fontFamily } = getComputedStyle(figure);
  /** @param {string} name @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
  const make = (name, attributes, ...children) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    element.append(...children);
    return element;
  };
  /** @param {Node} node @returns {Node} */
  const painted = (node) => {
    if (!(node instanceof Element)) return node.cloneNode();
    const style = getComputedStyle(node);
    const kept = [...node.attributes].filter(({ name }) => !/^(href|class|tabindex|role|aria-.*)$/.test(name));
    const attributes = [...kept.map(({ name, value }) => [name, value]), ...PAINT.map((name) => [name, style.getPropertyValue(name)])];
    return make(node.localName === "a" ? "g" : node.localName, Object.fromEntries(attributes), ...[...node.childNodes].map(painted));
  };
  const title = figure.querySelector(".figure-title")?.textContent ?? "";
  const legend = [...figure.querySelectorAll(".legend li")].flatMap((entry, row) => [
    make("rect", { x: 16, y: height + 56 + row * 20, width: 12, height: 12, fill: getComputedStyle(entry, "::before").backgroundColor }),
    make("text", { x: 34, y: height + 67 + row * 20, "font-size": 13 }, entry.textContent ?? ""),
  ]);
  const size = { width: width + 32, height: height + 64 + legend.length * 10 };
  return new XMLSerializer().serializeToString(
    make("svg", { ...size, viewBox: `0 0 ${size.width} ${size.height}`, fill: color, "font-family": fontFamily },
      make("title", {}, title),
      make("rect", { ...size, fill: backgroundColor }),
      make("text", { x: 16, y: 28, "font-size": 17, "font-weight": 600 }, title),
      make("g", { transform: "translate(16 44)" }, painted(chart)),
      ...legend),
  );
}
