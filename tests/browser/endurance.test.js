import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMO_SITE, host, newPage, visit } from "./support/suite.js";

const VISITS = 2000;
/** By then each query has been asked in each view, and its pieces are loaded. */
const WARM_UP = 200;
const QUERIES = ["Beijing", "Iran", "tariff", "Thailand", "railroad", "health care", "Panama Canal", "gold", "Haiti", "internet", "cotton"];

/** Runs in the page. Each visitor begins, types, searches, goes one step further, and starts over. */
async function visitors([first, last, queries]) {
  const root = document.querySelector(".erstwhile");
  const found = (selector) =>
    new Promise((resolve, reject) => {
      const patience = setTimeout(() => reject(new Error(`no ${selector} in: ${root.innerText.slice(0, 300)}`)), 20_000);
      const look = () => {
        const element = !root.hasAttribute("data-busy") && root.querySelector(selector);
        if (!element) return;
        observer.disconnect();
        clearTimeout(patience);
        resolve(element);
      };
      const observer = new MutationObserver(look);
      observer.observe(root, { subtree: true, childList: true, attributes: true });
      look();
    });
  const further = [[".hit h3 a", ".in-hand"], ["nav a[href^='#/word']", "h1:not(.unseen)"], ["nav a[href^='#/then']", ".wordings"], ["nav a[href^='#/guess']", ".riddle"]];
  for (let visitor = first; visitor < last; visitor++) {
    (await found(".attract .primary")).click();
    const input = await found(".hero input");
    input.value = queries[visitor % queries.length];
    input.dispatchEvent(new Event("input", { bubbles: true }));
    (await found(".hero .primary")).click();
    await found(".hit");
    const [link, arrived] = further[visitor % further.length];
    (await found(link)).click();
    await found(arrived);
    (await found(".dock > .row .primary")).click();
  }
  await found(".story");
}

/** The memory of the app's wasm and of its workers'. A module that has started gives its exports again. */
async function wasmBytes(page) {
  const app = page.evaluate(async () => {
    const { app } = await (await fetch("erstwhile.json")).json();
    return (await import(new URL(app["app.js"], location))).initSync().memory.buffer.byteLength;
  });
  const workers = page.workers().map((worker) => worker.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength"));
  return (await Promise.all([app, ...workers])).reduce((sum, bytes) => sum + bytes);
}

test(`${VISITS} visits to a kiosk leave its memory flat`, async (t) => {
  // Only an isolated page may measure its memory, which then includes its workers'.
  const site = await host(DEMO_SITE, { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" });
  const page = await newPage(t, { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
  // Each new round of the game loads pieces, up to the engine's budget. The same few rounds show a leak sooner.
  await page.addInitScript(() => {
    let draws = 0;
    Math.random = () => (draws++ % 11) / 11;
  });
  await visit(page, `${site.url}?kiosk`);
  const megabytesAfter = async (first, last) => {
    await page.evaluate(visitors, [first, last, QUERIES]);
    const heaps = await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes);
    return (heaps + (await wasmBytes(page))) / 1e6;
  };
  const [warm, end] = [await megabytesAfter(0, WARM_UP), await megabytesAfter(WARM_UP, VISITS)];
  t.diagnostic(`${warm.toFixed(1)} MB after ${WARM_UP} visits, ${end.toFixed(1)} MB after ${VISITS}`);
  assert.ok(end < warm * 1.1, `from ${warm} MB to ${end} MB`);
});
