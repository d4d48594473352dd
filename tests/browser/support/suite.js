// What a file of tests starts with: a browser, sites to visit, and pages that must not throw.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { SIZES, launch } from "./browser.js";
import { jsonLines } from "./corpus.js";
import { serve } from "./server.js";

export { SIZES, saved, settled, texts, visit } from "./browser.js";

const ROOT = path.join(import.meta.dirname, "../../..");
/** The command line, built with the app. */
export const ERSTWHILE = process.env.ERSTWHILE ?? path.join(ROOT, "target/debug/erstwhile");
/** The State of the Union addresses, and their site, as `scripts/demo --build` leaves them. */
export const DEMO_CORPUS = path.join(ROOT, "demo/state-of-the-union.jsonl");
export const DEMO_SITE = process.env.ERSTWHILE_DEMO ?? path.join(ROOT, "demo/site");

export const browser = await launch();
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "erstwhile-"));
const servers = [];

after(async () => {
  await browser.close();
  for (const server of servers) server.close();
  fs.rmSync(scratch, { recursive: true });
});

/** Serves a folder until the file's tests are over. */
export async function host(folder = DEMO_SITE, headers) {
  servers.push(await serve(folder, headers));
  return servers.at(-1);
}

/** Builds `name` in the scratch folder from a corpus file or a list of documents. */
export function build(name, corpus, ...flags) {
  const [input, out] = [path.join(scratch, `${name}.jsonl`), path.join(scratch, name)];
  if (Array.isArray(corpus)) fs.writeFileSync(input, jsonLines(corpus));
  execFileSync(ERSTWHILE, ["build", Array.isArray(corpus) ? input : corpus, "--out", out, ...flags], { stdio: "pipe" });
  return out;
}

/** Builds the demo as a single page. */
export const demoAsOneFile = () => build("demo.html", DEMO_CORPUS, "--settings", path.join(ROOT, "scripts/demo.toml"));

/** A page of a new visitor. The test fails if it throws or breaks the content security policy. */
export async function newPage(test, options = {}) {
  const context = await browser.newContext({ viewport: SIZES.desktop, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** The flags that give a build these settings. */
export const settings = (toml) => ["--settings", ...written({ "erstwhile.toml": toml })];

/** The answers of `erstwhile ask`. */
export function askNatively(site, requests) {
  const input = jsonLines(requests);
  return execFileSync(ERSTWHILE, ["ask", site], { input, encoding: "utf8", maxBuffer: 1e8 }).trim().split("\n").map((line) => JSON.parse(line));
}

/** Writes files, given by their names, into a new folder, and returns their paths. */
export function written(files) {
  const folder = fs.mkdtempSync(path.join(scratch, "files-"));
  return Object.entries(files).map(([name, content]) => {
    fs.writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
  });
}

/** Asks the site through `erstwhile.js`, from a page that is on it. */
export function ask(page, site, request) {
  return page.evaluate(async ([url, request]) => {
    window.archive ??= await (await import(`${url}erstwhile.js`)).open(url);
    return window.archive.ask(request);
  }, [site.url, request]);
}
