// Sites as curators make them: small, undated, in German, or with scans and settings.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { letters } from "./support/corpus.js";
import { build, host, newPage, settled, texts, visit, written } from "./support/suite.js";

const VIEWS = ["", "search?q=tea&how=open", "read?id=letter-0", "word?q=tea&how=open&rules=open", "then?q=tea", "date", "timeline", "guess"];
const day = (index) => new Date(Date.UTC(1956, 0, 1 + 9 * index)).toISOString().slice(0, 10);
const SMALL = {
  "one document": letters().slice(0, 1),
  "one year": letters().map((letter, index) => ({ ...letter, date: day(index) })),
  "no dates": letters().map((letter) => ({ ...letter, date: undefined })),
};

for (const [kind, documents] of Object.entries(SMALL)) {
  test(`an archive of ${kind} searches, and every view shows something or says what it lacks`, async (t) => {
    const [site, page] = [await host(build(kind, documents)), await newPage(t)];
    await visit(page, `${site.url}#/search?q=tea`);
    assert.equal((await texts(page, "mark"))[0], "tea");
    for (const view of VIEWS) {
      await visit(page, `${site.url}#/${view}`);
      assert.deepEqual(await texts(page, ".fault"), [], view);
      assert.ok(await page.locator("main :is(.note, .chart, .prose, .passages, textarea)").count(), view);
      assert.doesNotMatch(await page.locator("main").innerText(), /NaN|Infinity|undefined|9999/, view);
    }
    await visit(page, `${site.url}?kiosk`);
    await page.getByRole("link", { name: "Touch to begin" }).waitFor();
  });
}

test("a German archive is stemmed, and speaks its curator's words", async (t) => {
  const rows = ["5. Oktober 1871;Die Häuser am Hafen brannten.", "1880er Jahre;Ein Haus und ein Garten.", "o. J.;Der Garten blüht."];
  const [table] = written({
    "briefe.csv": Buffer.from(["Datum;Text", ...rows].join("\r\n"), "latin1"),
    "erstwhile.toml": `language = "de"\nwords = "deutsch.toml"`,
    "deutsch.toml": `interface.language = "de"\nhome.documents.other = "{count} Dokumente"`,
  });
  const [site, page] = [await host(build("briefe", table)), await newPage(t)];
  await visit(page, `${site.url}#/search?q=Haus`);
  await page.getByRole("heading", { name: "2 Dokumente" }).waitFor();
  assert.deepEqual((await texts(page, "mark:lang(de)")).sort(), ["Haus", "Häuser"]);
  await page.getByText("1880er Jahre").waitFor();
});

test("settings give a site its logo, colour and links, and a scan is shown small and then large", async (t) => {
  const page = await newPage(t, { viewport: { width: 2000, height: 1000 } });
  const picture = await page.screenshot();
  const [table] = written({
    "items.csv": "Shelfmark,Date,Text,Scan,Credit,Rights\nMS 1,ca. 1895,Tea from Ceylon,one.png,The Harbour Museum,CC BY",
    "one.png": picture,
    "crest.png": picture,
    "erstwhile.toml": `logo = "crest.png"\naccent = "#004080"\noriginal = "https://example.org/{Shelfmark}"`,
  });
  const site = await host(build("scans", path.dirname(table)));
  const widthOf = (selector) => page.locator(selector).evaluate((image) => image.decode().then(() => image.naturalWidth));
  await visit(page, `${site.url}#/search?q=tea`);
  assert.deepEqual([await widthOf(".site-name img"), await widthOf(".hit img")], [2000, 240]);
  assert.match(await page.locator(".primary").evaluate((button) => getComputedStyle(button).backgroundColor), /oklch\(0\.37\d* 0\.12\d* 25\d/);
  await page.locator(".hit a").first().click();
  await settled(page);
  assert.equal(await widthOf(".reader img"), 1600);
  await page.getByText("The Harbour Museum. CC BY").waitFor();
  assert.equal(await page.getByRole("link", { name: "See the original" }).getAttribute("href"), "https://example.org/MS%201");
});
