// Times the tagger beside chrono-node, in one page of Chromium, on the same texts.
//   npm install --prefix benches/tagging --no-package-lock
//   node benches/tagging/run.js SITE TEXTS.jsonl
// SITE is any site from a release build. Each line of TEXTS has `text`, and `date` or `dct`.
// Erstwhile's time includes the messages to its worker and back. chrono-node runs in the page.

import fs from "node:fs";
import path from "node:path";
import { launch } from "../../tests/browser/support/browser.js";
import { serve } from "../../tests/browser/support/server.js";

const ROUNDS = 5;
const [site, file] = process.argv.slice(2);
const lines = fs.readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const texts = lines.map(({ text, date, dct }) => ({ text, written: (date ?? dct).slice(0, 10) }));
const chronoFolder = path.join(import.meta.dirname, "node_modules/chrono-node/dist/esm");
const [ours, theirs, browser] = await Promise.all([serve(site, {}), serve(chronoFolder, { "access-control-allow-origin": "*" }), launch()]);

/** Runs in the page. The two take turns, and a first round warms both up. */
async function race({ ours, theirs, texts, rounds }) {
  const [archive, chrono] = [await (await import(`${ours}erstwhile.js`)).open(ours), await import(`${theirs}locales/en/index.js`)];
  const taggers = {
    erstwhile: async ({ text, written }) => (await archive.ask({ op: "tag", text, written })).timexes,
    "chrono-node": async ({ text, written }) => chrono.parse(text, new Date(written)),
  };
  const results = {};
  for (let round = 0; round <= rounds; round++) {
    for (const [name, tag] of Object.entries(taggers)) {
      let [found, start] = [0, performance.now()];
      for (const text of texts) found += (await tag(text)).length;
      if (round === 0) results[name] = { found, times: [] };
      else results[name].times.push(performance.now() - start);
    }
  }
  return results;
}

try {
  const page = await browser.newPage();
  await page.goto(`${ours.url}erstwhile.json`);
  const results = await page.evaluate(race, { ours: ours.url, theirs: theirs.url, texts, rounds: ROUNDS });
  const median = (name) => results[name].times.toSorted((one, other) => one - other)[ROUNDS >> 1];
  console.log(`${texts.length} texts, ${texts.reduce((sum, { text }) => sum + text.split(/\s+/).length, 0)} words`);
  for (const [name, { found }] of Object.entries(results)) console.log(`${name}: ${median(name).toFixed(1)} ms, ${found} expressions`);
  console.log(`${(median("chrono-node") / median("erstwhile")).toFixed(1)} times as fast`);
} finally {
  await browser.close();
  ours.close();
  theirs.close();
}
