// "Your archive": the builder in the browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { jsonLines, letters } from "./support/corpus.js";
import { DEMO_CORPUS, askNatively, build, host, newPage, saved, settled, texts, visit, written } from "./support/suite.js";
import { REQUESTS } from "./support/requests.js";

const site = await host();
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A page on which these files have been added. */
async function adding(t, files) {
  const page = await newPage(t);
  await visit(page, `${site.url}#/yours`);
  await page.getByLabel("Choose files").setInputFiles(files);
  return page;
}

async function built(page) {
  await button(page, "Build the site").click();
  await button(page, "Explore it").waitFor({ timeout: 120_000 });
}

async function downloaded(page, form, name) {
  return written({ [name]: await saved(page, button(page, `Download as ${form}`)) })[0];
}

test("the site that a browser builds gives the answers of the one that the command builds", async (t) => {
  const addresses = fs.readFileSync(DEMO_CORPUS, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const openings = addresses.filter((_, index) => index % 5 === 0).map((address) => ({ ...address, text: address.text.slice(0, 3000) }));
  const [corpus] = written({ "openings.jsonl": jsonLines(openings) });
  const page = await adding(t, corpus);
  await built(page);
  const zip = await downloaded(page, "a zip", "site.zip");
  assert.deepEqual(askNatively(zip, REQUESTS), askNatively(build("openings", corpus), REQUESTS));
});

test("a spreadsheet is checked, built, explored after a reload, and saved as one page", async (t) => {
  const rows = letters().map(({ date, author, text }, index) => `3/5/${date};${author};${text};${index % 2 ? "Kandy" : "Galle"};a secret`);
  const page = await adding(t, written({ "letters.csv": ["Letters", "Datum;Sender;Wording;Place;Notes", ...rows].join("\r\n") }));
  const sent = [];
  page.on("request", (request) => (request.method() === "GET" && /^(blob:|http:..127)/.test(request.url())) || sent.push(request.url()));
  await page.getByRole("alert").getByText("Find the column that holds the text").waitFor();
  await page.getByLabel("Use of Wording").selectOption("Text");
  await button(page, "Day first: 3/5 is in May").click();
  await page.getByRole("cell", { name: "3 May 1950" }).waitFor();
  await page.getByLabel("Its name").fill("Tea letters");
  await page.getByLabel("Use of Place").selectOption("Shown, and a filter");
  await page.getByRole("status").getByText("40 documents: 0 undated, 0 skipped.").waitFor();
  await page.reload();
  await built(page);
  await page.reload();
  const file = await downloaded(page, "one page", "site.html");
  await button(page, "Explore it").click();
  await page.getByRole("heading", { name: "Tea letters" }).waitFor();
  await page.goto("about:blank");
  await visit(page, `${site.url}#/search?q=sri+lanka&to=1960`);
  assert.equal((await texts(page, "mark"))[0], "Ceylon");
  await visit(page, `${site.url}#/yours`);
  await button(page, "Back to this site’s own archive").click();
  await page.getByRole("heading", { name: "The State of the Union" }).waitFor();
  assert.deepEqual(sent, []);

  const offline = await newPage(t, { offline: true });
  await visit(offline, `${pathToFileURL(file)}#/search?q=tea&only=Place%3DGalle`);
  await offline.getByRole("heading", { name: "20 documents" }).waitFor();
  assert.equal(await offline.getByRole("link", { name: "Your archive" }).count(), 0);
  assert.equal(askNatively(file, [{ op: "search", query: "secret" }])[0].total, 0);
});

test("a build shows its progress and can be cancelled, and the files can be removed", async (t) => {
  const page = await adding(t, DEMO_CORPUS);
  await button(page, "Build the site").click({ timeout: 120_000 });
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  await button(page, "Build the site").waitFor();
  await button(page, "Remove all and start again").click();
  await page.getByText("Drop files, a folder or a zip here").waitFor();
  while (page.workers().some((worker) => worker.url().includes("builder"))) await settled(page);
  await page.reload();
  await page.getByText("Drop files, a folder or a zip here").waitFor();
});

/** Keeps the browser's store busy, as a slow disk does, until the function that this gives is called. */
async function slowStore(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open((await indexedDB.databases())[0].name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("work", "readwrite").objectStore("work");
    const again = () => window.isSlow && (store.count().onsuccess = again);
    window.isSlow = true;
    again();
  });
  return () => page.evaluate(() => (window.isSlow = false));
}

test("files are shown as read, or as removed, only once a reload would agree", async (t) => {
  const [first, second] = written({ "first.jsonl": `{"text": "tea"}`, "second.jsonl": `{"text": "coffee"}` });
  const page = await adding(t, first);
  await page.getByRole("status").getByText("1 document:").waitFor();
  const steps = [
    [() => page.getByLabel("Choose files").setInputFiles(second), page.getByRole("status").getByText("2 documents:")],
    [() => button(page, "Remove all and start again").click(), page.getByText("Drop files, a folder or a zip here")],
  ];
  for (const [act, outcome] of steps) {
    const release = await slowStore(page);
    await act();
    await assert.rejects(outcome.waitFor({ timeout: 1500 }), { name: "TimeoutError" });
    await release();
    await outcome.waitFor();
    await page.reload();
    await outcome.waitFor();
  }
});

test("a broken row is named, and can be left out", async (t) => {
  const page = await adding(t, written({ "notes.jsonl": `{"text": "tea"}\n{"text": \n` }));
  await page.getByRole("alert").getByText("notes.jsonl:2: not valid JSON").waitFor();
  assert.ok(await button(page, "Build the site").isDisabled());
  await button(page, "Leave these out").click();
  await page.getByRole("status").getByText("1 document: 1 undated, 1 skipped.").waitFor();
});

test("a corpus too large for a tab is refused unread, with the command to run", async (t) => {
  const [file] = written({ "the gazette.jsonl": "" });
  fs.truncateSync(file, 400e6);
  site.requests.length = 0;
  const page = await adding(t, file);
  await page.getByRole("alert").getByText("erstwhile build './the gazette.jsonl' --out site").waitFor();
  assert.deepEqual(site.requests.filter((file) => /builder.*wasm/.test(file)), []);
});

test("a site has the builder only if it is asked for", () => {
  const programs = (...flags) => fs.readdirSync(path.join(build(`with${flags}`, letters(), ...flags), "app")).filter((name) => name.startsWith("builder"));
  assert.deepEqual([programs().length, programs("--builder").length], [0, 3]);
});
