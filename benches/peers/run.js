// Erstwhile beside Pagefind and MiniSearch, in Chromium, over HTTP/1.1 with gzip.
//   npm install --prefix benches/peers --no-package-lock
//   node benches/peers/run.js CORPUS.jsonl [ENGINE...]
// $ERSTWHILE is a release build, and GNU time is on the PATH. The corpus is built anew for each engine.
// The queries are drawn from it or, so that two corpora can be compared, from the corpus $QUERIES.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { launch } from "../../tests/browser/support/browser.js";
import { serve } from "../../tests/browser/support/server.js";
import { drawing, quantile, readCorpus } from "../support/corpus.js";

const COLD_STARTS = 15;
const QUERIES = 100;
const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

const [corpus, ...chosen] = process.argv.slice(2);
const peer = (name) => (folder) => [process.execPath, "--max-old-space-size=8000", path.join(import.meta.dirname, "build.js"), name, corpus, folder];

/** `start` runs in the page, and gives it `ten`: the first ten hits of a query, with excerpts where the engine has texts. */
const ENGINES = {
  erstwhile: {
    build: (folder) => [process.env.ERSTWHILE ?? "erstwhile", "build", corpus, "--out", folder],
    async start(url) {
      const archive = await (await import(`${url}erstwhile.js`)).open(url);
      window.ten = (query) => archive.ask({ op: "search", query });
    },
  },
  pagefind: {
    build: peer("pagefind"),
    async start(url) {
      const { search } = await import(`${url}pagefind.js`);
      window.ten = async (query) => Promise.all((await search(query)).results.slice(0, 10).map((hit) => hit.data()));
    },
  },
  minisearch: {
    build: peer("minisearch"),
    // It loads its whole index, which takes too long over the slow line to do it often.
    coldStarts: 1,
    async start(url) {
      const [{ default: MiniSearch }, saved] = await Promise.all([import(`${url}minisearch.js`), fetch(`${url}index.json`)]);
      const index = MiniSearch.loadJSON(await saved.text(), { fields: ["title", "text"] });
      window.ten = (query) => index.search(query, { combineWith: "AND" }).slice(0, 10);
    },
  },
};

function built(engine, folder) {
  const report = `${folder}.time`;
  execFileSync("time", ["-o", report, "-f", "%U %S %M", ...engine.build(folder)], { stdio: "pipe" });
  const [user, system, kilobytes] = fs.readFileSync(report, "utf8").split(" ").map(Number);
  const files = fs.readdirSync(folder, { recursive: true }).map((file) => fs.statSync(path.join(folder, file))).filter((file) => file.isFile());
  return {
    "build, CPU s": user + system,
    "build, peak MB": (kilobytes * 1024) / 1e6,
    "site, MB": files.reduce((sum, file) => sum + file.size, 0) / 1e6,
    "site, files": files.length,
  };
}

/** Serves a folder, and counts what is sent. Only what is not compressed already is gzipped. */
async function gzipping(folder) {
  const site = Object.assign(await serve(folder, {}), { sent: 0 });
  fs.writeFileSync(path.join(folder, "empty.html"), "<link rel=icon href=data:,>");
  const texts = fs.readdirSync(folder, { recursive: true }).filter((file) => /\.(js|json|wasm)$/.test(file));
  const gzipped = new Map(texts.map((file) => [file, gzipSync(fs.readFileSync(path.join(folder, file)))]));
  site.intercept = (file, response) => {
    const body = gzipped.get(file);
    site.sent += body?.length ?? fs.statSync(path.join(folder, file), { throwIfNoEntry: false })?.size ?? 0;
    return body && response.writeHead(200, { "content-type": "text/javascript", "content-encoding": "gzip" }).end(body);
  };
  return site;
}

async function visited(browser, engine, site, queries) {
  const cost = async (action) => {
    const [sent, ms] = [site.sent, await action()];
    return { kB: (site.sent - sent) / 1000, ms };
  };
  const ask = (page, query) =>
    page.evaluate(async (query) => {
      const start = performance.now();
      await window.ten(query);
      return performance.now() - start;
    }, query);
  const [cold, further, loaded] = [[], [], []];
  let page;
  let line;
  for (const query of queries.slice(0, engine.coldStarts ?? COLD_STARTS)) {
    await page?.close();
    page = await browser.newPage();
    await page.goto(`${site.url}empty.html`);
    line = await page.context().newCDPSession(page);
    await line.send("Network.enable");
    await line.send("Network.emulateNetworkConditions", LINE);
    const started = async (start = performance.now()) => {
      await page.evaluate(engine.start, site.url);
      await ask(page, query);
      return performance.now() - start;
    };
    cold.push(await cost(started));
  }
  await line.detach();
  for (const query of queries.slice(COLD_STARTS)) {
    further.push(await cost(() => ask(page, query)));
    loaded.push(await cost(() => ask(page, query)));
  }
  await page.close();
  const at = (share, costs, unit) => quantile(costs.map((cost) => cost[unit]), share);
  return {
    "cold start, kB": at(0.5, cold, "kB"),
    "cold start, ms": at(0.5, cold, "ms"),
    "further query, kB": at(0.5, further, "kB"),
    "loaded query, median ms": at(0.5, loaded, "ms"),
    "loaded query, 95th percentile ms": at(0.95, loaded, "ms"),
  };
}

const { keywords } = drawing(readCorpus(process.env.QUERIES ?? corpus));
const queries = Array.from({ length: COLD_STARTS + QUERIES }, (_, turn) => keywords(1 + (turn % 3)));
const [scratch, browser, table] = [fs.mkdtempSync(path.join(os.tmpdir(), "erstwhile-")), await launch(), {}];
try {
  for (const name of chosen.length > 0 ? chosen : Object.keys(ENGINES)) {
    const folder = path.join(scratch, name);
    const [build, site] = [built(ENGINES[name], folder), await gzipping(folder)];
    const figures = { ...(await visited(browser, ENGINES[name], site, queries).finally(site.close)), ...build };
    for (const [row, figure] of Object.entries(figures)) (table[row] ??= {})[name] = Number(figure.toPrecision(3));
  }
  console.table(table);
} finally {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
}
