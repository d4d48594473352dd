import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DEMO_SITE, host, newPage, scratch, settled, texts } from "./support/suite.js";

const archive = await host(DEMO_SITE, { "access-control-allow-origin": "*" });
fs.writeFileSync(
  path.join(scratch, "index.html"),
  `<!doctype html><meta charset="utf-8">
  <style>html { font-size: 5px } * { color: lime !important } mark, svg { display: none } p { margin: 7px }</style>
  <p id="own">The museum's own page</p>
  <script type="module" src="${archive.url}erstwhile.js"></script>
  <erstwhile-search id="search" query="Beijing"></erstwhile-search>
  <erstwhile-search id="chart" chart="trend" query="telegraph, internet"></erstwhile-search>`,
);
const museum = await host(scratch, {});

test("one script puts a search and a chart into a page on another host, with no clash", async (t) => {
  const page = await newPage(t);
  await page.goto(museum.url);
  const mark = page.locator("#search mark", { hasText: "Peking" }).first();
  await mark.waitFor();
  await page.locator("#chart .line").nth(1).waitFor();
  const style = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.deepEqual(
    [await style(mark, "color"), await style(mark, "fontSize"), await style(page.locator("#own"), "marginTop")],
    ["rgb(34, 31, 27)", "17.6px", "7px"],
  );
  assert.equal(await page.locator("#chart input").count(), 0);
});

test("an element keeps its own address, and follows its attributes", async (t) => {
  const page = await newPage(t);
  await page.goto(museum.url);
  await page.locator("#search .hit h3 a").first().click();
  await page.locator("#search .in-hand").waitFor();
  assert.equal(page.url(), museum.url);
  await page.locator("#search").getByRole("button", { name: "Back" }).click();
  await page.locator("#search .hit").first().waitFor();
  await page.locator("#search").evaluate((element) => element.setAttribute("query", "Thailand"));
  await settled(page);
  assert.ok((await texts(page, "#search mark")).includes("Siam"));
});

test("on a slow machine, an attribute that changes during the first drawing is followed", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    // By this clock every step is long, so the app pauses wherever it can.
    let now = Date.now();
    Date.now = () => (now += 20);
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      const drawn = new MutationObserver(() => {
        if (this.id !== "chart" || !root.querySelector(".view")) return;
        drawn.disconnect();
        this.setAttribute("chart", "hits");
      });
      drawn.observe(root, { subtree: true, childList: true });
      return root;
    };
  });
  await page.goto(museum.url);
  await page.locator("#chart").getByRole("heading", { name: "Documents over time" }).waitFor();
});

test("each chart that the docs name can stand alone", async (t) => {
  const page = await newPage(t);
  await page.goto(museum.url);
  const element = page.locator("#chart");
  const titles = { hits: "Documents over time", names: "Its names over time", senses: "Its meanings over time", topics: "The talk of", date: "How likely each time is" };
  for (const [chart, title] of Object.entries(titles)) {
    const attributes = { chart, query: { names: "Iran", topics: "" }[chart] ?? "power", text: "We will bring broadband to every town, and make health care affordable for working families." };
    await element.evaluate((element, attributes) => Object.entries(attributes).forEach((pair) => element.setAttribute(...pair)), attributes);
    await element.getByRole("heading", { name: title }).waitFor();
  }
});
