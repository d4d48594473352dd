import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { letters } from "./support/corpus.js";
import { DEMO_CORPUS, DEMO_SITE, ask, build, host, newPage, settled, texts, visit } from "./support/suite.js";

const site = await host();

const MODERN = `Every family deserves health care that it can afford, and every child should be able to get online.
  Tonight I am asking Congress to bring high-speed broadband to rural communities, to lower the cost of prescription
  drugs, and to help small businesses create good jobs for the middle class.`;

async function opening(t, address, options) {
  const page = await newPage(t, options);
  await visit(page, site.url + address);
  return page;
}

async function choose(page, locator) {
  await locator.click();
  await settled(page);
}

async function dating(t, text) {
  const page = await opening(t, "#/date");
  await page.getByLabel("The text to date").fill(text);
  await choose(page, page.getByRole("button", { name: "Date it" }));
  return page;
}

const verdict = (page) => page.locator(".verdict h2").textContent();
const yearIn = (text) => Number(text.match(/\d{4}/));

test("a paragraph about broadband and health care is dated after 1995, and cannot be of 1900", async (t) => {
  const page = await dating(t, MODERN);
  assert.ok(yearIn(await verdict(page)) > 1995, await verdict(page));
  assert.ok((await page.locator(".pulls a").count()) > 3);
  await page.getByLabel("It is said to be from").selectOption("1900");
  await settled(page);
  assert.match(await page.locator(".claim").textContent(), /1900 is unlikely.*first used 19\d\d/s);
});

test("a text in another language gets no year", async (t) => {
  const page = await dating(t, "Wir haben gestern lange am Ufer gesessen und über den Krieg gesprochen, bis es dunkel wurde.");
  assert.equal(await verdict(page), "Cannot tell");
});

test("the view opens on an example, and the published method dates it with live controls", async (t) => {
  const page = await opening(t, "#/date?how=open");
  assert.match(await verdict(page), /About \d{4}/);
  await choose(page, page.getByText("As published"));
  const partitions = () => page.getByText(/Each of the \d+ partitions/).textContent();
  const before = await partitions();
  await page.getByLabel("Periods in a partition").fill("20");
  await settled(page);
  assert.notEqual(await partitions(), before);
});

test("dating 200 words loads under 1 MB of pack", async (t) => {
  const [counted, page] = [await host(), await newPage(t)];
  await page.goto(`${counted.url}icon.svg`);
  const address = JSON.parse(fs.readFileSync(DEMO_CORPUS, "utf8").split("\n")[111]);
  const text = address.text.split(/\s+/).slice(2000, 2200).join(" ");
  assert.ok((await ask(page, counted, { op: "date", text })).sure);
  const pieces = new Set(counted.requests.filter((file) => file.includes("pack/")));
  const bytes = [...pieces].reduce((sum, file) => sum + fs.statSync(path.join(DEMO_SITE, file)).size, 0);
  t.diagnostic(`${bytes} bytes in ${pieces.size} pieces`);
  assert.ok(bytes > 0 && bytes < 1_000_000);
});

test("a time in a query is a chip that ranks the hits, until it is removed", async (t) => {
  const page = await opening(t, "#/search?q=railroads+1880s");
  const inDecade = async () => (await texts(page, ".hit-date")).map(yearIn).filter((year) => year >= 1880 && year < 1890).length;
  assert.ok((await inDecade()) >= 8);
  await choose(page, page.locator(".removable.time"));
  assert.ok((await inDecade()) < 5);
});

test("a burst is offered as a period, and then its own terms", async (t) => {
  const page = await opening(t, "#/search?q=Kansas+constitution");
  await choose(page, page.locator(".offered.time").first());
  assert.ok((await texts(page, ".hit-date")).map(yearIn).every((year) => year > 1850 && year < 1865));
  await page.getByText("Words of that time").waitFor();
});

test("hits are grouped by time, and the two rankings can be compared", async (t) => {
  const page = await opening(t, "#/search?q=slavery+before+1860&how=open");
  await choose(page, page.getByText("Probabilistic", { exact: true }));
  await page.getByText("Words and time are generated").waitFor();
  await choose(page, page.getByText("By time", { exact: true }));
  const years = (await texts(page, ".group-head h2")).map(yearIn);
  assert.ok(years.length > 1 && (await page.locator(".group-head + .hits").count()) === years.length);
  assert.deepEqual(years, years.toSorted());
});

test("the reader marks its dates, and its chronology leads to their passages", async (t) => {
  const page = await opening(t, "#/read?id=1900-McKinley-1");
  assert.ok((await page.locator('.passages time[datetime^="1900-06"]').count()) > 0);
  await choose(page, page.getByRole("button", { name: "Chronology" }));
  const first = page.locator(".chronology li a").first();
  const year = yearIn(await first.locator("b").textContent());
  await choose(page, first);
  assert.ok(year < 1850 && (await page.locator(".in-hand time").count()) > 0);
});

test("versions are searched as of a date, and an undated hit is shown as an estimate", async (t) => {
  const version = (date, text) => ({ id: date, date, url: "https://example.org/port", title: "The port", text });
  const documents = [
    ...letters(),
    version("1960", "The lighthouse is lit."),
    version("1980", "The lighthouse is dark."),
    { id: "loose", title: "A loose leaf", text: "The tea from Ceylon reached the quay in good order, and the harbour master signed for it." },
  ];
  const [own, page] = [await host(build("versions", documents)), await newPage(t)];
  await visit(page, `${own.url}#/search?q=lighthouse`);
  await page.getByLabel("As the pages stood").selectOption("1970");
  await settled(page);
  assert.deepEqual(await texts(page, ".hit .prose"), ["The lighthouse is lit."]);
  await visit(page, `${own.url}#/search?q=quay`);
  assert.match((await texts(page, ".hit-date"))[0], /Undated, probably/);
});
