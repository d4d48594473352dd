// The main paths, in Firefox.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { firefox } from "playwright-core";
import { findBrowser } from "./support/browser.js";
import { letters } from "./support/corpus.js";
import { build, host, settled, texts, visit } from "./support/suite.js";
import { VIEWS } from "./support/views.js";

// This channel drives an ordinary Firefox, by WebDriver BiDi.
const browser = await firefox.launch({ channel: "moz-firefox", executablePath: findBrowser("FIREFOX", ["firefox", "firefox-esr"]) });
after(() => browser.close());
const [site, page] = [await host(), await browser.newPage()];

test("Firefox searches, reads, and shows every view", async () => {
  await visit(page, site.url);
  await page.getByRole("combobox").fill("Beijing");
  await page.keyboard.press("Enter");
  await page.locator(".hit", { hasText: "Peking" }).first().getByRole("link").click();
  await page.locator(".in-hand mark").first().waitFor();
  for (const view of VIEWS) {
    await page.evaluate((view) => (location.hash = view), view);
    await settled(page);
    assert.deepEqual(await texts(page, ".fault"), [], view);
  }
});

test("Firefox runs the kiosk", async () => {
  await visit(page, `${site.url}?kiosk`);
  await page.getByRole("link", { name: "Touch to begin" }).click();
  await page.getByRole("combobox").click();
  for (const name of [..."iran", "Go"]) await page.locator(".keyboard").getByRole("button", { name, exact: true }).click();
  await page.getByRole("link", { name: "also “Persia”" }).waitFor();
});

test("Firefox opens one file and a folder from disk", async () => {
  for (const file of [build("one.html", letters()), `${build("folder", letters(), "--from-disk")}/index.html`]) {
    await visit(page, `${pathToFileURL(file)}#/search?q=sri+lanka&to=1960`);
    assert.equal((await texts(page, "mark"))[0], "Ceylon");
  }
});
