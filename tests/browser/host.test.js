// erstwhile.js, and a host that goes wrong.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { letters } from "./support/corpus.js";
import { ask, build, host, newPage, saved, settings, settled, texts, visit } from "./support/suite.js";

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
const PARTS = { "a piece": /^pack\//, "the engine": /^app\/english_search.*wasm/, "the worker": /^app\/english_search.*js/, "the app": /^app\/first_app/, "the manifest": /^erstwhile.json/ };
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

const piecesOf = (site) => fs.readdirSync(path.join(site, "pack")).map((name) => `pack/${name}`);
const WRONG_BYTES = {
  "cut short": (bytes) => bytes.subarray(0, -1),
  altered: (bytes) => bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte)),
  "from another build": () => fs.readFileSync(path.join(second, piecesOf(second).find((piece) => !piecesOf(first).includes(piece)))),
};
for (const [fault, change] of Object.entries(WRONG_BYTES)) {
  test(`a piece that is ${fault} is named, and never gives a wrong answer`, async (t) => {
    const [site, page] = [await host(first), await newPage(t)];
    const request = { op: "search", query: "sri lanka tea" };
    await page.goto(`${site.url}icon.svg`);
    const right = await ask(page, site, request);
    for (const piece of site.requests.filter((file) => file.startsWith("pack/"))) {
      const own = await host(first);
      own.intercept = (file, response) => file === piece && response.end(change(fs.readFileSync(path.join(first, piece))));
      await page.goto(`${own.url}icon.svg`);
      const answer = await ask(page, own, request);
      if (answer.error) assert.ok(answer.fault === "damaged" && answer.error.includes(piece), answer.error);
      else assert.deepEqual(answer, right);
      own.intercept = undefined;
      assert.deepEqual(await ask(page, own, request), right);
    }
  });
}

test("a pack of a newer format gets a message that says so", async (t) => {
  const [site, page] = [await host(first), await newPage(t)];
  const manifest = JSON.parse(fs.readFileSync(path.join(first, "erstwhile.json")));
  site.intercept = (file, response) => file === "erstwhile.json" && response.end(JSON.stringify({ ...manifest, format: 999 }));
  await page.goto(`${site.url}#/search?q=tea`);
  await page.getByRole("alert").getByText("format 999, from a newer Erstwhile").first().waitFor();
});

test("an open tab and a returning visitor move on to a new build, whole", async (t) => {
  const [site, page] = [await host(), await newPage(t)];
  await visit(page, `${site.url}#/search?q=tariff`);
  site.folder = second;
  await page.goto(`${site.url}#/search?q=tea`);
  await page.getByText("With kind regards.").first().waitFor();
  assert.deepEqual(await texts(page, ".site-name"), ["Erstwhile"]);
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

const MARKUP = `=1+1 <img src=x onerror="alert(1)"></script>`;
for (const name of ["markup", "markup.html"]) {
  test(`markup and formulas in texts, metadata, settings and queries stay text in ${name}`, async (t) => {
    const hostile = (letter) => ({ ...letter, title: MARKUP, author: MARKUP, place: MARKUP, rights: MARKUP, url: `javascript:alert(${letter.date})` });
    const chosen = settings(`title = '${MARKUP}'\ndescription = '${MARKUP}'\nexamples = ['${MARKUP}']\nfields = ["place"]`);
    const [out, page] = [build(name, letters(MARKUP).map(hostile), ...chosen), await newPage(t)];
    const url = name.endsWith(".html") ? pathToFileURL(out).href : (await host(out)).url;
    const isInert = async () => assert.equal(await page.locator("img, a[href^=javascript]").count(), 0);
    await visit(page, url);
    assert.deepEqual([await page.title(), ...(await texts(page, ".hero h1, .hero .lede"))], [MARKUP, MARKUP, MARKUP]);
    await isInert();
    await visit(page, `${url}#/search?q=${encodeURIComponent(`${MARKUP} tea`)}`);
    assert.ok((await texts(page, ".hit"))[0].includes(MARKUP));
    assert.match(String(await saved(page, page.getByRole("button", { name: "Save CSV" }).first())), /"'=1\+1 <img/);
    assert.doesNotMatch(String(await saved(page, page.getByRole("button", { name: "Save SVG" }).first())), /<img/);
    await page.locator(".hit a").first().click();
    await page.getByRole("heading", { name: MARKUP, level: 1 }).waitFor();
    await isInert();
  });
}
