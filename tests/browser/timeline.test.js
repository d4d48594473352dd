import assert from "node:assert/strict";
import { test } from "node:test";
import { collisions } from "./support/charts.js";
import { SIZES, ask, host, newPage, saved, settled, texts, visit } from "./support/suite.js";

const site = await host();

async function at(t, state = "", options) {
  const page = await newPage(t, options);
  await visit(page, `${site.url}#/timeline${state}`);
  await page.locator(".chart").scrollIntoViewIfNeeded();
  return page;
}

/** The first and the last year on show, once a move has come to rest in the address. */
async function after(page, move) {
  const before = page.url();
  await move();
  // This timer is due after the one that the move has set.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
  await page.waitForURL((url) => url.href !== before);
  return (await page.locator(".figure-title").textContent()).match(/\d{4}/g).map(Number);
}

const ranks = (page) =>
  page.locator(".topic").evaluateAll((topics) => topics.map((topic) => Number(topic.getAttribute("href").match(/topic=(\d+)/)[1])));

test("the demo's weightiest topics are events of American history", async (t) => {
  const page = await at(t);
  const { topics } = await ask(page, site, { op: "topics", top: 50 });
  for (const [term, year] of [["Kansas", "1856"], ["rebellion", "1863"], ["Manila", "1898"], ["Hitler", "1942"], ["Vietnam", "1967"]]) {
    assert.ok(topics.some(({ terms, from, to }) => terms.includes(term) && from <= year && year <= to), term);
    assert.ok((await texts(page, ".topic .term")).some((label) => label.includes(term)), term);
  }
});

for (const size of ["phone", "desktop"]) {
  test(`no labels collide, the weightier stand higher, and zooming shows more, on a ${size}`, async (t) => {
    const page = await at(t, "", { viewport: SIZES[size] });
    const first = await ranks(page);
    for (let zoom = 0; zoom < 4; zoom++) {
      assert.deepEqual(await collisions(page, ".topic .term"), []);
      const boxes = await page.locator(".topic .solid").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const isBelowOrBeside = (light, heavy) => light.top > heavy.top || light.left >= heavy.right || light.right <= heavy.left;
      assert.ok(boxes.every((light, rank) => boxes.slice(0, rank).every((heavy) => isBelowOrBeside(light, heavy))));
      await page.getByRole("button", { name: "Zoom in" }).click();
    }
    assert.ok((await ranks(page)).filter((rank) => !first.includes(rank)).length > 3);
  });
}

test("the wheel zooms, and a drag pans without opening a topic", async (t) => {
  const page = await at(t, "?from=1900&to=1999");
  await page.locator(".topic .term", { hasText: "Hitler" }).hover();
  const [from, to] = await after(page, () => page.mouse.wheel(0, -200));
  assert.ok(from > 1900 && to < 1999);
  const [later] = await after(page, async () => {
    await page.mouse.down();
    await page.mouse.move(150, 500, { steps: 5 });
    await page.mouse.up();
  });
  assert.ok(later > from);
  assert.doesNotMatch(page.url(), /topic=/);
});

test("two fingers zoom, one pans, and a tap opens a topic's passages", async (t) => {
  const page = await at(t, "", { viewport: SIZES.phone, hasTouch: true });
  const [session, { y }] = [await page.context().newCDPSession(page), await page.locator(".chart").boundingBox()];
  const swipe = async (...stages) => {
    for (const [step, fingers] of [...stages, []].entries()) {
      const type = step === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((x, id) => ({ x, y: y + 200, id })) });
    }
  };
  const [from, to] = await after(page, () => swipe([150, 210], [120, 240], [60, 300]));
  assert.ok(to - from < 100);
  assert.ok((await after(page, () => swipe([100], [140], [200])))[0] < from);
  await page.getByRole("button", { name: "Show all" }).tap();
  await page.locator(".topic", { hasText: "Kansas" }).first().tap();
  await page.locator(".opened mark", { hasText: "Kansas" }).first().waitFor();
});

test("the keyboard zooms, pans and opens a topic", async (t) => {
  const page = await at(t);
  const press = (key) => after(page, () => page.locator(".surface").press(key));
  const [from, to] = await press("+");
  assert.ok(to - from < 125);
  assert.ok((await press("ArrowRight"))[0] > from);
  assert.equal((await press("Home"))[0], 1790);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator(".opened h3:focus").waitFor();
});

test("a search is drawn on it, and is saved with the legend", async (t) => {
  const page = await at(t, "?from=1840&to=1870");
  await page.getByRole("combobox").fill("slavery");
  await page.getByRole("button", { name: "Draw" }).click();
  await page.locator(".found").waitFor();
  assert.match(String(await saved(page, page.getByRole("button", { name: "Save SVG" }))), /Kansas.*“slavery”: [\d,]+ uses/s);
  const csv = String(await saved(page, page.getByRole("button", { name: "Save CSV" })));
  assert.ok(csv.includes("Kansas") && !csv.includes("Vietnam"));
});

test("the published method follows the granularity, and a stricter test leaves fewer topics", async (t) => {
  const page = await at(t, "?how=open");
  const all = await ranks(page);
  await page.getByRole("slider", { name: "Least chi-square" }).fill("9");
  await settled(page);
  assert.ok((await ranks(page)).length < all.length);
  await page.getByRole("slider", { name: "Least chi-square" }).fill("3");
  await page.getByRole("button", { name: "As published" }).click();
  await page.getByRole("button", { name: "Decades" }).click();
  await settled(page);
  await page.getByRole("button", { name: "Table" }).click();
  assert.ok((await texts(page, "figure tbody td:nth-child(2)")).every((year) => year.endsWith("0")));
});
