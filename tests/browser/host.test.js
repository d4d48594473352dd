// erstwhile.js, and a host that goes wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { letters } from "./support/corpus.js";
import { ask, build, host, newPage, saved, settled, texts, visit } from "./support/suite.js";

const [first, second] = [build("first", letters("Yours ever.")), build("second", letters("With kind regards."))];

test("the API answers, and a bad request gets an error that leaves it working", async (t) => {
  const [site, page] = [await host(first), await newPage(t)];
  await visit(page, site.url);
  for (const request of [{ op: "nothing" }, { op: "search" }, { op: "search", query: "tea", from: "soon" }, null]) {
    assert.equal(typeof (await ask(page, site, request)).error, "string");
  }
  const { total, also } = await ask(page, site, { op: "search", query: "sri lanka" });
  assert.deepEqual([total, also[0].term], [40, "Ceylon"]);
});

const FAILURES = {
  "is missing": (response) => response.writeHead(404).end(),
  "is an error page": (response) => response.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=999" }).end("<h1>Oops</h1>"),
  "is cut off": (response) => response.writeHead(200, { "content-length": 999 }).write("x", () => response.destroy()),
};
const PARTS = { "a piece": /^pack\//, "the engine": /^app\/search.*wasm/, "the worker": /^app\/search.*js/, "the app": /^app\/first_app/, "the manifest": /^erstwhile.json/ };
for (const [failure, respond] of Object.entries(FAILURES)) {
  for (const [part, pattern] of Object.entries(PARTS)) {
    test(`when ${part} ${failure}, the page says so and a retry works`, async (t) => {
      const [site, page] = [await host(first), await newPage(t)];
      site.intercept = (file, response) => pattern.test(file) && (respond(response), true);
      await page.goto(`${site.url}#/search?q=tea`);
      const retry = page.getByRole("alert").getByRole("button", { name: "Try again" }).first();
      await retry.waitFor();
      assert.equal(await page.locator("mark").count(), 0);
      site.intercept = undefined;
      await retry.click();
      await page.locator("mark").first().waitFor();
      await page.locator("svg.chart").waitFor();
    });
  }
}

test("an open tab and a returning visitor move on to a new build, whole", async (t) => {
  const [site, page] = [await host(first), await newPage(t)];
  await visit(page, `${site.url}#/search?q=tea`);
  site.folder = second;
  await page.locator(".hit h3 a").first().click();
  await page.getByText("With kind regards.").waitFor();
  site.folder = first;
  await page.goto("about:blank");
  await visit(page, `${site.url}#/search?q=tea`);
  assert.ok((await texts(page, ".hit .prose")).every((text) => text.endsWith("Yours ever.")));
});

test("a worker that fails is replaced", async (t) => {
  const [site, page] = [await host(first), await newPage(t)];
  await visit(page, `${site.url}#/search?q=tea`);
  await page.workers()[0].evaluate(() => (self.onmessage = () => self.explode()));
  page.removeAllListeners("pageerror");
  await visit(page, `${site.url}#/search?q=harbour`);
  assert.equal((await texts(page, "mark"))[0], "harbour");
});

test("a worker that falls silent is replaced", async (t) => {
  const [site, page] = [await host(first), await newPage(t)];
  await page.clock.install();
  await visit(page, `${site.url}#/search?q=tea`);
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await page.goto(`${site.url}#/search?q=harbour`);
  await page.locator("[data-busy]").waitFor();
  await page.clock.fastForward(21_000);
  await settled(page);
  assert.equal((await texts(page, "mark"))[0], "harbour");
});

test("without WebAssembly the page says so", async (t) => {
  const [site, page] = [await host(first), await newPage(t)];
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await page.getByText("needs WebAssembly").first().waitFor();
});

test("markup and formulas in texts, titles and queries stay text", async (t) => {
  const markup = `=1+1 <img src=x onerror="alert(1)"></script>`;
  const documents = letters(markup).map((letter) => ({ ...letter, title: markup, author: markup, url: `javascript:alert(${letter.date})` }));
  const [site, page] = [await host(build("markup", documents)), await newPage(t)];
  await visit(page, `${site.url}#/search?q=${encodeURIComponent(`${markup} tea`)}`);
  assert.equal((await texts(page, ".hit h3"))[0], markup);
  assert.match(String(await saved(page, page.getByRole("button", { name: "Save CSV" }))), /"'=1\+1 <img/);
  assert.doesNotMatch(String(await saved(page, page.getByRole("button", { name: "Save SVG" }))), /<img/);
  await page.locator(".hit h3 a").first().click();
  await page.getByRole("heading", { name: markup }).waitFor();
  assert.equal(await page.locator("img, a[href^=javascript]").count(), 0);
});
