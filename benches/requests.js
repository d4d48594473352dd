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

const REQUESTS = 60;
const [folder, corpus, ...wanted] = process.argv.slice(2);
const documents = fs.readFileSync(corpus, "utf8").trim().split("\n").map((line) => JSON.parse(line));

let state = 1;
const draw = (among) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * among);
const any = () => documents[draw(documents.length)];
const year = () => any().date.slice(0, 4);

/** So many neighbouring words, all of which match the pattern. */
function run(length, pattern = /^[a-z]+$/i) {
  for (;;) {
    const words = any().text.split(/\s+/);
    const chosen = words.slice(draw(words.length)).slice(0, length);
    if (chosen.length === length && chosen.every((word) => pattern.test(word))) return chosen.join(" ");
  }
}

const keywords = (count = 1) => run(count, /^[a-z]{5,}$/);
const name = () => run(1, /^[A-Z][a-z]{4,}$/);
const long = () => Array.from({ length: 250 }, () => run(200, /./)).join("\n\n");

const KINDS = {
  "search, 1 to 3 keywords": (turn) => ({ op: "search", query: keywords(1 + (turn % 3)) }),
  "search, keyword and decade": () => ({ op: "search", query: `${keywords()} ${year().slice(0, 3)}0s` }),
  "search, sentence of 10 words": () => ({ op: "search", query: run(10) }),
  "search, phrase of 2 to 4 words": (turn) => ({ op: "search", query: `"${run(2 + (turn % 3))}"` }),
  complete: (turn) => ({ op: "complete", query: keywords().slice(0, 2 + (turn % 4)) }),
  trend: () => ({ op: "trend", terms: [keywords(), name()] }),
  names: () => ({ op: "names", term: name(), at: year() }),
  counterparts: () => ({ op: "counterparts", term: name(), from: year(), at: year() }),
  "reformulate, 8 words": () => ({ op: "reformulate", query: run(8), at: year() }),
  "date, 50 words": () => ({ op: "date", text: run(50, /./) }),
  "date, 200 words": () => ({ op: "date", text: run(200, /./) }),
  "date, 50,000 words": () => ({ op: "date", text: long() }),
  "tag, a document": () => ({ op: "tag", text: any().text, written: year() }),
  "tag, 50,000 words": () => ({ op: "tag", text: long(), written: year() }),
  senses: () => ({ op: "senses", term: keywords() }),
  topics: (turn) => ({ op: "topics", top: 41 + turn }),
  document: () => ({ op: "document", id: String(any().id), query: keywords() }),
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

const percentiles = (times) =>
  [0.5, 0.95].map((share) => times.toSorted((one, other) => one - other)[Math.floor(share * times.length)].toFixed(1)).join(" / ");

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
