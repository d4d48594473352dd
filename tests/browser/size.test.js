// The budgets, in gzipped bytes. They hold for the wasm as it is published: ERSTWHILE_WASM=small.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DEMO_SITE, ask, demoAsOneFile, host, newPage, visit } from "./support/suite.js";

const WASM_BUDGETS = { english_search: 165_000, search: 185_000, first_app: 185_000, engine: 600_000, app: 450_000 };

function gzipped(file) {
  const bytes = fs.readFileSync(path.join(DEMO_SITE, file));
  return Math.min(bytes.length, gzipSync(bytes).length);
}

function within(t, budget, files) {
  const bytes = files.reduce((sum, file) => sum + gzipped(file), 0);
  t.diagnostic(`${bytes} bytes in ${files.length} requests`);
  assert.ok(bytes <= budget, `${bytes} bytes`);
}

const { app } = JSON.parse(fs.readFileSync(path.join(DEMO_SITE, "erstwhile.json")));
for (const [program, budget] of Object.entries(WASM_BUDGETS)) {
  test(`${program}.wasm is at most ${budget / 1000} kB`, (t) => within(t, budget, [app[`${program}.wasm`]]));
}

test("the JavaScript API needs at most 300 kB to its first results", async (t) => {
  const [site, page] = [await host(), await newPage(t)];
  await page.goto(`${site.url}icon.svg`);
  assert.equal((await ask(page, site, { op: "search", query: "foreign commerce" })).hits.length, 10);
  within(t, 300_000, site.requests.filter((file) => fs.existsSync(path.join(DEMO_SITE, file))));
});

test("the app needs at most 500 kB to its first results", async (t) => {
  const [site, page] = [await host(), await newPage(t)];
  await visit(page, `${site.url}#/search?q=foreign+commerce`);
  within(t, 500_000, site.requests);
});

test("the demo as one file is at most 16 MB", (t) => {
  const { size } = fs.statSync(demoAsOneFile());
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 16e6, `${size} bytes`);
});
