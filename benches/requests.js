// Times every kind of request once its pieces are loaded: through the JavaScript API in Chromium, and through `ask`.
//   node benches/requests.js SITE CORPUS.jsonl [KIND...]
// SITE is CORPUS, built by $ERSTWHILE, a release build. A KIND is part of a row's name, such as "search".
// Terms are runs of the corpus's own words, so common ones come often.

import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { launch } from "../tests/browser/support/browser.js";
import { serve } from "../tests/browser/support/server.js";
import { drawing, quantile, readCorpus } from "./support/corpus.js";

const REQUESTS = 60;
const [folder, corpus, ...wanted] = process.argv.slice(2);
const documents = readCorpus(corpus);
const { any, run, keywords } = drawing(documents);
const year = () => any().date.slice(0, 4);
const name = () => run(1, /^[A-Z][a-z]{4,}$/);
const long = (words) => Array.from({ length: words / 200 }, () => run(200, /./)).join("\n\n");
const longest = documents.toSorted((one, other) => other.text.length - one.text.length);

const KINDS = {
  "search, 1 to 3 keywords": (turn) => ({ op: "search", query: keywords(1 + (turn % 3)) }),
  "search, keyword and decade": () => ({ op: "search", query: `${keywords()} ${year().slice(0, 3)}0s` }),
  "search, sentence of 10 words": () => ({ op: "search", query: run(10) }),
  "search, phrase of 2 to 4 words": (turn) => ({ op: "search", query: `"${run(2 + (turn % 3))}"` }),
  "search, phrase of 2 common words": () => ({ op: "search", query: `"${run(2, /^[a-z]{2,3}$/)}"` }),
  complete: (turn) => ({ op: "complete", query: keywords().slice(0, 2 + (turn % 4)) }),
  trend: () => ({ op: "trend", terms: [keywords(), name()] }),
  names: () => ({ op: "names", term: name(), at: year() }),
  counterparts: () => ({ op: "counterparts", term: name(), from: year(), at: year() }),
  "reformulate, 8 words": () => ({ op: "reformulate", query: run(8), at: year() }),
  "date, 50 words": () => ({ op: "date", text: run(50, /./) }),
  "date, 200 words": () => ({ op: "date", text: run(200, /./) }),
  "date, 1,000 words": () => ({ op: "date", text: long(1000) }),
  "date, 5,000 words": () => ({ op: "date", text: long(5000) }),
  "date, 50,000 words": () => ({ op: "date", text: long(50_000) }),
  "tag, a document": () => ({ op: "tag", text: any().text, written: year() }),
  "tag, 50,000 words": () => ({ op: "tag", text: long(50_000), written: year() }),
  senses: () => ({ op: "senses", term: keywords() }),
  topics: (turn) => ({ op: "topics", top: 41 + turn }),
  "a document": () => ({ op: "document", id: String(any().id), query: keywords(), part: 1 }),
  "one of the longest documents": (turn) => ({ op: "document", id: String(longest[turn].id), query: keywords(), part: 1 }),
};

/** Runs in the page. The first asking loads the pieces, and the second is timed. */
async function inPage([url, request]) {
  window.archive ??= await (await import(`${url}erstwhile.js`)).open(url);
  await window.archive.ask(request);
  const start = performance.now();
  const { error } = await window.archive.ask(request);
  if (error) throw new Error(error);
  return performance.now() - start;
}

const command = spawn(process.env.ERSTWHILE ?? "erstwhile", ["ask", folder], { stdio: ["pipe", "pipe", "inherit"] });
const answers = readline.createInterface(command.stdout)[Symbol.asyncIterator]();

async function byCommand(request) {
  const [line, start] = [`${JSON.stringify(request)}\n`, performance.now()];
  command.stdin.write(line);
  await answers.next();
  return performance.now() - start;
}

const percentiles = (times) => [0.5, 0.95].map((share) => quantile(times, share).toFixed(1)).join(" / ");

const [site, browser] = await Promise.all([serve(folder, {}), launch()]);
try {
  const page = await browser.newPage();
  await page.goto(`${site.url}erstwhile.json`);
  console.log("| request | JavaScript, ms: median / 95th percentile | `ask`, ms | kB loaded |\n|---|---|---|---|");
  for (const [kind, make] of Object.entries(KINDS)) {
    if (wanted.length > 0 && !wanted.some((part) => kind.includes(part))) continue;
    const [wasm, native, before] = [[], [], site.requests.length];
    for (const request of Array.from({ length: REQUESTS }, (_, turn) => make(turn))) {
      wasm.push(await page.evaluate(inPage, [site.url, request]));
      await byCommand(request);
      native.push(await byCommand(request));
    }
    const pieces = site.requests.slice(before).filter((file) => file.startsWith("pack/"));
    const bytes = pieces.reduce((sum, file) => sum + fs.statSync(path.join(folder, file)).size, 0);
    console.log(`| ${kind} | ${percentiles(wasm)} | ${percentiles(native)} | ${Math.round(bytes / REQUESTS / 1000)} |`);
  }
} finally {
  command.stdin.end();
  await browser.close();
  site.close();
}
