// Times the app in Chromium, on the demo as `scripts/demo --build` leaves it.
//   node benches/browser.js [ROW...]
// $ERSTWHILE is a release build. A ROW is part of a row's name, such as "task".

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { SIZES, launch, visit } from "../tests/browser/support/browser.js";
import { serve } from "../tests/browser/support/server.js";
import { VIEWS } from "../tests/browser/support/views.js";

const ROOT = path.join(import.meta.dirname, "..");
const CORPUS = path.join(ROOT, "demo/state-of-the-union.jsonl");
const erstwhile = process.env.ERSTWHILE ?? "erstwhile";
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "erstwhile-"));
const [folder, file] = ["site", "demo.html"].map((name) => {
  execFileSync(erstwhile, ["build", CORPUS, "--settings", path.join(ROOT, "scripts/demo.toml"), ...(name === "site" ? ["--builder"] : []), "--out", path.join(scratch, name)], { stdio: "pipe" });
  return path.join(scratch, name);
});
const [site, browser] = await Promise.all([serve(folder), launch()]);

/** What `measure` gives for a new visitor: the median of three. */
async function median(measure) {
  const values = [];
  for (let run = 0; run < 3; run++) {
    const page = await browser.newPage({ viewport: SIZES.desktop });
    values.push(await measure(page));
    await page.close();
  }
  return values.sort((one, other) => one - other)[1];
}

async function firstSearchKilobytes(page) {
  site.requests.length = 0;
  await visit(page, `${site.url}#/search?q=foreign+commerce`);
  const files = site.requests.map((name) => fs.readFileSync(path.join(folder, name)));
  return files.reduce((sum, bytes) => sum + Math.min(bytes.length, gzipSync(bytes).length), 0) / 1000;
}

async function secondsFromDisk(page) {
  await page.goto(`${pathToFileURL(file)}#/search?q=Beijing`, { waitUntil: "commit" });
  return (await (await page.waitForFunction(() => document.querySelector("mark") && performance.now())).jsonValue()) / 1000;
}

async function secondsToBuild(page) {
  await visit(page, `${site.url}#/yours`);
  await page.getByLabel("Choose files").setInputFiles(CORPUS);
  await page.getByRole("button", { name: "Build the site" }).click();
  const start = performance.now();
  await page.getByRole("button", { name: "Explore it" }).waitFor({ timeout: 300_000 });
  return (performance.now() - start) / 1000;
}

/** The longest task of the main thread, in its own processor time, from a cold start to a drawn view. */
async function longestTask(page, view) {
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await visit(page, site.url + view);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`));
  return traceEvents.reduce((most, { pid, tid, tdur = 0 }) => (main.has(`${pid} ${tid}`) ? Math.max(most, tdur) : most), 0) / 1000;
}

const ROWS = [
  ["the app to its first results, gzipped", "kB", firstSearchKilobytes],
  ["from opening the demo as one file to the first results", "s", secondsFromDisk],
  ["building the demo in the browser", "s", secondsToBuild],
  ...[...VIEWS, "?kiosk#/", "?kiosk#/search?q=Beijing"].map((view) => [`the longest task of ${view}`, "ms", (page) => longestTask(page, view)]),
];
const wanted = process.argv.slice(2);
try {
  for (const [what, unit, measure] of ROWS.filter(([what]) => wanted.length === 0 || wanted.some((part) => what.includes(part)))) {
    console.log(`${(await median(measure)).toFixed(1).padStart(7)} ${unit.padEnd(2)}  ${what}`);
  }
} finally {
  await browser.close();
  site.close();
  fs.rmSync(scratch, { recursive: true });
}
