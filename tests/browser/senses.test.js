import assert from "node:assert/strict";
import { test } from "node:test";
import { collisions } from "./support/charts.js";
import { letters } from "./support/corpus.js";
import { SIZES, ask, build, host, newPage, saved, settled, texts, visit } from "./support/suite.js";

const site = await host();
const figure = (page, title) => page.locator("figure", { has: page.getByRole("heading", { name: title }) });

async function at(t, address, options) {
  const page = await newPage(t, options);
  await visit(page, site.url + address);
  return page;
}

test("energy comes to mean fuel, and its stream leads to its passages", async (t) => {
  const page = await at(t, "#/word?q=energy");
  const { senses } = await ask(page, site, { op: "senses", term: "energy" });
  const fuel = senses.findLastIndex(({ terms }) => terms.includes("fuel"));
  assert.ok(senses[fuel].from > "1930");
  assert.equal(await page.locator(".stream").count(), senses.length);
  await page.locator(".stream").nth(fuel).press("Enter");
  await page.locator(".opened h3:focus").waitFor();
  await page.locator(".opened blockquote a").first().click();
  await page.locator(".in-hand mark", { hasText: /energ/i }).first().waitFor();
});

test("nodes come and go with the slider, keep their places, and never touch", async (t) => {
  const page = await at(t, "#/word?q=energy", { viewport: SIZES.phone, reducedMotion: "reduce" });
  const slider = page.getByRole("slider", { name: "Period" });
  const places = () => page.locator(".member .pill").evaluateAll((pills) => pills.map((pill) => pill.outerHTML));
  const shown = () => texts(page, ".member:not(.absent)");
  await slider.fill("2");
  const early = { places: await places(), shown: await shown() };
  await slider.press("End");
  assert.ok((await shown()).includes("fuel") && !early.shown.includes("fuel"));
  assert.deepEqual(await places(), early.places);
  assert.deepEqual(await collisions(page, ".member .term, .hub .term"), []);
  await page.waitForURL(/era=/);
});

test("Play steps through the periods and stops at the last", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await visit(page, `${site.url}#/word?q=energy`);
  const slider = page.getByRole("slider", { name: "Period" });
  // From here on only the test moves the clock.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("button", { name: "Play" }).click();
  for (let era = 0; era <= Number(await slider.getAttribute("max")); era++) {
    assert.equal(await slider.inputValue(), String(era));
    await page.clock.fastForward(1400);
  }
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("the published method follows the clustering coefficient", async (t) => {
  const page = await at(t, "#/word?q=iron&clustering=open");
  await page.getByRole("group", { name: "Finding meanings" }).getByRole("button", { name: "As published" }).click();
  await settled(page);
  const before = await texts(page, ".member");
  await page.getByRole("slider", { name: "Clustering coefficient" }).fill("0.2");
  await settled(page);
  const { nodes } = await ask(page, site, { op: "senses", term: "iron", coefficient: 0.2 });
  assert.deepEqual(await texts(page, ".member"), nodes.map(({ term }) => term));
  assert.notDeepEqual(await texts(page, ".member"), before);
  await page.locator(".stream").first().press("Enter");
  await page.locator(".opened mark").first().waitFor();
});

test("each picture saves with its legend, and has a table", async (t) => {
  const page = await at(t, "#/word?q=energy");
  for (const title of ["Its meanings over time", "period by period"]) {
    const button = (name) => figure(page, title).getByRole("button", { name });
    const [legend] = await figure(page, title).locator(".legend li").allTextContents();
    assert.ok(String(await saved(page, button("Save SVG"))).includes(`font-size="13">${legend}</text>`));
    assert.ok(String(await saved(page, button("Save CSV"))).includes(legend));
    await button("Table").click();
    assert.ok((await figure(page, title).getByRole("table").textContent()).includes(legend));
  }
});

test("the words that changed most lead to their senses", async (t) => {
  const page = await at(t, "#/word");
  const [first] = (await ask(page, site, { op: "changes" })).words;
  await figure(page, "changed most").locator(".chart a").first().click();
  await page.getByRole("heading", { level: 1, name: first.term }).waitFor();
  await page.locator(".stream .term", { hasText: first.after[0] }).first().waitFor();
});

test("a word or an archive without senses says what it lacks", async (t) => {
  const page = await at(t, "#/word?q=whereas");
  await page.getByText("this is not one of them").waitFor();
  const undated = await host(build("undated", letters().map(({ text }) => ({ text }))));
  await visit(page, `${undated.url}#/word?q=harbour`);
  await page.getByText("Meanings are found in dated documents").waitFor();
});
