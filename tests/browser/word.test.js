import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES, ask, host, newPage, settled, texts, visit } from "./support/suite.js";

const site = await host();

async function at(t, address) {
  const page = await newPage(t);
  await visit(page, site.url + address);
  return page;
}

test("Thailand was Siam in 1885, and the ribbon says why", async (t) => {
  const page = await at(t, "#/word?q=Thailand");
  assert.equal((await ask(page, site, { op: "names", term: "Thailand", at: "1885" })).terms[0].term, "Siam");
  await page.getByRole("group", { name: "Its names over time" }).getByText("“Siam”").waitFor();
  await page.getByRole("button", { name: "“Siam”" }).click();
  await page.locator(".why mark", { hasText: "Siam" }).first().waitFor();
});

test("several terms stand side by side, and a point leads to its passages", async (t) => {
  const page = await at(t, "#/word?q=telegraph,+internet");
  assert.equal(await page.locator("figure").first().locator(".line").count(), 2);
  await page.locator("a.point.series-1").last().click();
  await page.locator("mark", { hasText: /internet/i }).first().waitFor();
});

test("an axis has few ticks, at round years", async (t) => {
  const page = await newPage(t, { viewport: SIZES.phone });
  await visit(page, `${site.url}#/word?q=tariff`);
  const ticks = await page.locator("figure").first().locator(".axis + .tick").allTextContents();
  assert.deepEqual(ticks, ["1800", "1900", "2000"]);
});

test("the controls of the classroom change what is on screen, and are kept in the link", async (t) => {
  const page = await at(t, "#/word?q=Iran&how=open");
  const [curve, ranking] = [() => page.locator(".line").first().getAttribute("d"), () => texts(page, ".steps tbody th")];
  const before = [await curve(), await ranking()];
  await page.getByRole("slider", { name: "Smoothing" }).fill("8");
  await page.getByRole("button", { name: "Contexts, as published" }).click();
  await settled(page);
  assert.notEqual(await curve(), before[0]);
  assert.notDeepEqual(await ranking(), before[1]);
  const handedOut = await at(t, new URL(page.url()).hash);
  assert.equal(await handedOut.locator(".line").first().getAttribute("d"), await curve());
});

test("a higher confidence leaves only the rules that meet it", async (t) => {
  const page = await at(t, "#/word?q=Iran&rules=open&scope=all");
  const confidences = async () => (await texts(page, ".steps tbody td:nth-child(4)")).map(Number);
  const least = Math.min(...(await confidences()));
  assert.ok(least < 1);
  await page.getByRole("slider", { name: "Least confidence" }).fill("1");
  await settled(page);
  assert.ok((await confidences()).every((confidence) => confidence === 1));
});

test("a treaty with Iran was a treaty with Persia in 1885, and not in 1990", async (t) => {
  const page = await at(t, "#/then?q=treaty+with+Iran&at=1885");
  assert.equal((await texts(page, ".wordings span"))[0], "treaty with Persia");
  assert.ok((await texts(page, "mark")).includes("Persia"));
  assert.deepEqual(await texts(page, ".taken .term"), ["treaty", "Persia"]);
  await page.getByRole("slider").fill("1990");
  await settled(page);
  assert.equal((await texts(page, ".wordings span"))[0], "treaty with Iran");
});

test("a word that the archive never uses leads on to examples", async (t) => {
  const page = await at(t, "#/word?q=zzzqx");
  await page.getByText("The archive never uses this").waitFor();
  assert.ok((await page.locator(".teaser").count()) > 0 && (await page.locator(".how").count()) === 0);
});
