import assert from "node:assert/strict";
import { test } from "node:test";
import { build, host, newPage, saved, settled, texts, visit } from "./support/suite.js";

const site = await host();

async function searching(t, parameters, options) {
  const page = await newPage(t, options);
  await visit(page, `${site.url}index.html#/search?${parameters}`);
  return page;
}

const hitYears = async (page) => (await texts(page, ".hit-date")).map((date) => Number(date.match(/\d{4}/)));

test("Beijing finds marked passages with Peking, until its chip is removed", async (t) => {
  const page = await searching(t, "q=Beijing");
  assert.ok((await texts(page, "mark")).includes("Peking"));
  await page.getByRole("link", { name: /also “Peking” 18\d\d–19\d\d/ }).click();
  await settled(page);
  assert.ok(!(await texts(page, "mark")).includes("Peking"));
  await page.goBack();
  await settled(page);
  assert.ok((await texts(page, "mark")).includes("Peking"));
});

test("a first visit offers the archive's own renamings", async (t) => {
  const page = await newPage(t);
  await visit(page, site.url);
  const card = page.locator(".teaser").first();
  const [, then] = (await card.textContent()).match(/“(.+)”/);
  await card.click();
  await page.getByRole("link", { name: `also “${then}”` }).waitFor();
});

test("a query is completed and searched by keyboard, and the result is announced", async (t) => {
  const page = await searching(t, "");
  await page.getByRole("combobox").pressSequentially("panama c");
  await page.getByRole("option", { name: "Panama Canal" }).first().waitFor();
  await settled(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText(/Panama Canal: \d+ documents/i).waitFor();
});

test("a misspelt word gets a suggestion", async (t) => {
  const page = await searching(t, "q=goverment+raleroad");
  await page.getByRole("link", { name: /railroad/i }).first().click();
  await page.locator("mark", { hasText: "railroad" }).first().waitFor();
});

test("dragging across the chart chooses years, and so do the menus", async (t) => {
  const page = await searching(t, "q=tariff");
  const { x, y, width, height } = await page.locator(".brushable").boundingBox();
  await page.mouse.move(x + width * 0.4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.5, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await settled(page);
  const dragged = await hitYears(page);
  assert.ok(dragged.length > 5 && dragged.every((year) => year > 1875 && year < 1915), String(dragged));
  await page.getByLabel("From").selectOption("1900");
  await settled(page);
  assert.ok(Math.min(...(await hitYears(page))) >= 1900);
});

test("hits can be narrowed to an author, and paged", async (t) => {
  const page = await searching(t, "q=tariff");
  const first = await texts(page, ".hit h3");
  await page.getByRole("link", { name: "Next" }).click();
  await settled(page);
  assert.notDeepEqual(await texts(page, ".hit h3"), first);
  await page.getByLabel("Author").selectOption("Grover Cleveland");
  await settled(page);
  assert.deepEqual(new Set(await texts(page, ".hit small")), new Set(["Grover Cleveland"]));
});

test("the reader opens at the passage, which copies with its citation", async (t) => {
  const page = await searching(t, "q=Thailand&from=1885&to=1885", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator(".hit h3 a").first().click();
  await page.locator(".in-hand mark", { hasText: "Siam" }).first().waitFor();
  const { y } = await page.locator(".in-hand").boundingBox();
  assert.ok(y > 0 && y < 400, `the passage is at ${y}`);
  await page.getByRole("button", { name: "Copy with citation" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Siam.*Grover Cleveland, Annual Message 1885.*#\/read/s);
});

test("a chart becomes a table, an SVG with its legend, and a CSV", async (t) => {
  const page = await searching(t, "q=Iran");
  const svg = String(await saved(page, page.getByRole("button", { name: "Save SVG" })));
  assert.match(svg, /^<svg[^>]+xmlns=.*Documents over time.*fill="rgb\(213, 94, 0\)".*“Persia”/s);
  const csv = String(await saved(page, page.getByRole("button", { name: "Save CSV" })));
  assert.match(csv, /"Period","Iran","Persia"\r\n"1857","0","1"/);
  await page.getByRole("button", { name: "Table" }).click();
  await page.getByRole("rowheader", { name: "1857" }).waitFor();
});

test("a long document is read a part at a time, and its matches lead across the parts", async (t) => {
  const filler = (count) => "The clerk copied another line of the ledger into the book. ".repeat(count);
  const text = `A walrus came first. ${filler(3000)}The walrus came last. ${filler(20)}`;
  const [site, page] = [await host(build("book", [{ id: "book", title: "A book", text }])), await newPage(t)];
  await visit(page, `${site.url}#/read?id=book&q=walrus&passage=1`);
  assert.equal(await page.locator(".passages > span").count(), 120);
  await page.getByRole("button", { name: "Next match" }).click();
  await page.locator(".in-hand", { hasText: "walrus came last" }).waitFor();
  await page.getByText("Match 2 of 2").waitFor();
  await page.getByRole("link", { name: "Back to part 2 of 3" }).click();
  await page.getByRole("link", { name: "On to part 3 of 3" }).waitFor();
});
