// Times searches with ten excerpts through the JavaScript API in Chromium, once their pieces are loaded.
//   node benches/searching.js SITE CORPUS.jsonl
// SITE is CORPUS, built by a release build. The queries are runs of its words, so common words come often.

import fs from "node:fs";
import path from "node:path";
import { launch } from "../tests/browser/support/browser.js";
import { serve } from "../tests/browser/support/server.js";

const QUERIES = 100;
const [folder, corpus] = process.argv.slice(2);
const lines = fs.readFileSync(corpus, "utf8").trim().split("\n");

let state = 1;
const draw = (among) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * among);

/** So many neighbouring words, all of which match the pattern. */
function run(length, pattern) {
  for (;;) {
    const words = JSON.parse(lines[draw(lines.length)]).text.toLowerCase().split(/\s+/);
    const chosen = words.slice(draw(words.length)).slice(0, length);
    if (chosen.length === length && chosen.every((word) => pattern.test(word))) return chosen.join(" ");
  }
}

const KINDS = {
  "1 to 3 keywords": (turn) => run(1 + (turn % 3), /^[a-z]{5,}$/),
  "a keyword and a decade": () => `${run(1, /^[a-z]{5,}$/)} ${String(JSON.parse(lines[draw(lines.length)]).date).slice(0, 3)}0s`,
  "a sentence of 10 words": () => run(10, /^[a-z]+$/),
  "a phrase of 2 to 4 words": (turn) => `"${run(2 + (turn % 3), /^[a-z]+$/)}"`,
};

/** Runs in the page. The first asking loads the pieces, and the second is timed. */
async function time([url, query]) {
  window.archive ??= await (await import(`${url}erstwhile.js`)).open(url);
  await window.archive.ask({ op: "search", query });
  const start = performance.now();
  await window.archive.ask({ op: "search", query });
  return performance.now() - start;
}

const [site, browser] = await Promise.all([serve(folder, {}), launch()]);
try {
  const page = await browser.newPage();
  await page.goto(`${site.url}erstwhile.json`);
  for (const [kind, query] of Object.entries(KINDS)) {
    const [times, before] = [[], site.requests.length];
    for (let turn = 0; turn < QUERIES; turn++) times.push(await page.evaluate(time, [site.url, query(turn)]));
    const pieces = site.requests.slice(before).filter((file) => file.startsWith("pack/"));
    const bytes = pieces.reduce((sum, file) => sum + fs.statSync(path.join(folder, file)).size, 0);
    const at = (share) => times.toSorted((one, other) => one - other)[Math.floor(share * QUERIES)].toFixed(1);
    console.log(`${kind}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, ${Math.round(bytes / QUERIES / 1000)} kB a query`);
  }
} finally {
  await browser.close();
  site.close();
}
