// With no server, and with no network.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAUNCH } from "./support/browser.js";
import { letters } from "./support/corpus.js";
import { build, demoAsOneFile, host, newPage, scratch, settled, texts, visit } from "./support/suite.js";
import { VIEWS } from "./support/views.js";
import { chromium } from "playwright-core";

test("the demo is one file, in which every view works from disk", async (t) => {
  const file = demoAsOneFile();
  const page = await newPage(t, { offline: true });
  await visit(page, `${pathToFileURL(file)}#/search?q=Beijing`);
  assert.ok((await texts(page, "mark")).includes("Peking"));
  for (const view of VIEWS) {
    await visit(page, pathToFileURL(file) + view);
    assert.deepEqual(await texts(page, ".fault"), [], view);
  }
});

test("the folder form opens from disk, and loads only the pieces that it needs", async (t) => {
  const folder = build("on-disk", letters(), "--from-disk");
  const [page, loaded] = [await newPage(t, { offline: true }), new Set()];
  page.on("request", (request) => request.url().includes("/pack/") && loaded.add(request.url()));
  await visit(page, `${pathToFileURL(folder)}/index.html#/search?q=sri+lanka&to=1960`);
  assert.equal((await texts(page, "mark"))[0], "Ceylon");
  assert.ok(loaded.size > 0 && loaded.size < fs.readdirSync(path.join(folder, "pack")).length);
  await page.locator(".hit h3 a").first().click();
  await page.locator(".in-hand").waitFor();
});

test("a site that is kept offline works without its host, and can follow a new build", async (t) => {
  const [site, page] = [await host(build("kept", letters())), await newPage(t)];
  const withoutHost = async (text) => {
    site.intercept = (_, response) => response.destroy();
    await page.goto("about:blank");
    await visit(page, `${site.url}index.html#/read?id=letter-3`);
    await page.getByText(text).waitFor();
    site.intercept = undefined;
  };
  const keep = async () => {
    await page.getByRole("button", { name: "Keep offline" }).click();
    await page.getByText("works without a network").waitFor();
  };
  await visit(page, site.url);
  assert.ok(!site.requests.some((file) => file.startsWith("app/files")), "nothing is kept unasked");
  await keep();
  await withoutHost("Yours ever.");
  site.folder = build("newer", letters("With kind regards."));
  await page.reload();
  await page.getByText("earlier edition").waitFor();
  await withoutHost("Yours ever.");
  await page.reload();
  await settled(page);
  await keep();
  await withoutHost("With kind regards.");
});

test("a hosted site can be installed, and contacts no other host", async (t) => {
  // A private window, which is what other tests use, installs nothing.
  const context = await chromium.launchPersistentContext(path.join(scratch, "profile"), LAUNCH);
  t.after(() => context.close());
  const [site, page, elsewhere] = [await host(), await context.newPage(), []];
  page.on("request", (request) => request.url().startsWith(site.url) || elsewhere.push(request.url()));
  for (const view of VIEWS) await visit(page, site.url + view);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual([installabilityErrors, elsewhere], [[], []]);
});
