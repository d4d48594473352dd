// WCAG 2.2 AA.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { SIZES, host, newPage, settled, visit } from "./support/suite.js";
import { VIEWS } from "./support/views.js";

const site = await host();

async function violations(page) {
  await page.evaluate(`window.axe ?? (() => { ${axe.source} })(); undefined`);
  const results = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}

for (const [colorScheme, size] of [["light", "desktop"], ["dark", "phone"]]) {
  test(`axe finds nothing in any view, ${colorScheme}`, async (t) => {
    const page = await newPage(t, { colorScheme, viewport: SIZES[size], reducedMotion: "reduce" });
    const found = [];
    for (const view of [...VIEWS, "?kiosk", "?kiosk#/search?q=Iran"]) {
      await visit(page, site.url + view);
      found.push(...(await violations(page)).map((violation) => `${view} ${violation}`));
    }
    await page.getByRole("combobox").first().fill("ira");
    await settled(page);
    assert.deepEqual([...found, ...(await violations(page))], []);
  });
}

test("at 320 pixels, as at 400% zoom, no view scrolls sideways or shows the key of a missing word", async (t) => {
  const page = await newPage(t, { viewport: { width: 320, height: 400 } });
  for (const view of VIEWS) {
    await visit(page, site.url + view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, view);
    assert.doesNotMatch(await page.locator("body").innerText(), /\b(home|views|search|word|then|read|guess|figure|how)\.[a-z_]{3,}|\{[a-z_]+\}/, view);
  }
});

test("the keyboard alone leads from the home page through a search into a document", async (t) => {
  const page = await newPage(t);
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 60, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await visit(page, site.url);
  await tabTo("input");
  await page.keyboard.type("Thailand");
  await page.keyboard.press("Enter");
  await page.locator(".hit").first().waitFor();
  await tabTo(".hit h3 a");
  await page.keyboard.press("Enter");
  await page.locator(".in-hand").waitFor();
  await tabTo(".reader-tools button");
  assert.match(await page.title(), /State of the Union/);
});

test("with reduced motion nothing moves", async (t) => {
  const page = await newPage(t, { reducedMotion: "reduce" });
  await page.addInitScript(() => addEventListener("animationstart", () => (window.moved = true), true));
  await visit(page, `${site.url}?kiosk`);
  await page.locator(".story").waitFor();
  assert.equal(await page.evaluate(() => window.moved), undefined);
});
