// Chromium, and the few things that every test does with a page.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export const SIZES = {
  phone: { width: 360, height: 740 },
  desktop: { width: 1280, height: 800 },
  wide: { width: 1920, height: 1080 },
  upright: { width: 1080, height: 1920 },
};

/** The browser that the variable names, or else the first of these on the PATH. */
export function findBrowser(variable, names) {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  const found = process.env[variable] ?? onPath.find((file) => fs.existsSync(file));
  assert.ok(found, `${names[0]} is not on the PATH: install it, or set ${variable}`);
  return found;
}

export const LAUNCH = {
  get executablePath() {
    return findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  },
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--enable-blink-features=ForceEagerMeasureMemory"],
};

export const launch = () => chromium.launch(LAUNCH);

/** Waits until the app is on show and has drawn the answer to all that it asked. */
export async function settled(page) {
  await page.locator(".erstwhile .view").first().waitFor({ state: "attached" });
  // One answer may lead to the next request, so the app must be idle twice running.
  for (let idle = 0; idle < 2; ) {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const busy = page.locator(".erstwhile[data-busy], .erstwhile .loading");
    idle = (await busy.count()) > 0 ? 0 : idle + 1;
    await busy.first().waitFor({ state: "detached" });
  }
}

/** Goes to an address, and waits for the app. */
export async function visit(page, url) {
  await page.goto(url);
  await settled(page);
}

/** The text of every element that a selector finds. */
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Clicks something that saves a file, and returns the file's bytes. */
export async function saved(page, locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), locator.click()]);
  return fs.readFileSync(await download.path());
}
