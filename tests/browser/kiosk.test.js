import assert from "node:assert/strict";
import { test } from "node:test";
import { letters } from "./support/corpus.js";
import { SIZES, ask, build, host, newPage, settings, settled, texts, visit } from "./support/suite.js";
import { VIEWS } from "./support/views.js";

const site = await host();

async function kiosk(t, url = `${site.url}?kiosk`, viewport = SIZES.upright) {
  const page = await newPage(t, { viewport, hasTouch: true });
  await page.clock.install();
  await visit(page, url);
  return page;
}

async function typeOnScreen(page, word) {
  await page.getByRole("link", { name: "Touch to begin" }).tap();
  await page.getByRole("combobox").tap();
  for (const letter of word) await page.locator(".keyboard").getByRole("button", { name: letter, exact: true }).tap();
}

test("the attract screen plays a renaming, a word that changed and a topic, and a touch opens one", async (t) => {
  const page = await kiosk(t);
  for (const kind of ["A name that changed", "A word that changed", "The talk of"]) {
    await page.getByText(kind).waitFor();
    await page.clock.fastForward(9000);
  }
  await page.locator(".story").tap();
  await page.getByRole("button", { name: "Start over" }).tap();
  await page.locator(".attract").waitFor();
});

test("the curator chooses and hides stories, and makes a site a kiosk", async (t) => {
  const chosen = settings(`[kiosk]\nenabled = true\nstories = ["harbour", "tea"]\nhide = ["harbour"]`);
  const page = await kiosk(t, (await host(build("curated", letters(), ...chosen))).url);
  assert.deepEqual(await texts(page, ".story h2"), ["“tea”"]);
});

for (const size of ["upright", "wide"]) {
  test(`the keyboard types and completes on the ${size} screen`, async (t) => {
    const page = await kiosk(t, undefined, SIZES[size]);
    await typeOnScreen(page, "beiji");
    await page.getByRole("option", { name: "Beijing" }).first().tap();
    await page.locator("mark", { hasText: "Peking" }).first().waitFor();
    await page.locator(".keyboard").waitFor({ state: "detached" });
  });
}

test("an idle kiosk counts down, and then erases what was typed", async (t) => {
  const page = await kiosk(t);
  await typeOnScreen(page, "secret");
  await page.getByRole("button", { name: "Go", exact: true }).tap();
  await settled(page);
  await page.clock.runFor(95_000);
  await page.getByRole("button", { name: "Keep exploring" }).tap();
  await page.clock.runFor(95_000);
  assert.match(await page.getByRole("timer").textContent(), /Starting over in \d+ seconds/);
  assert.equal(await page.getByRole("combobox").first().inputValue(), "secret");
  await page.clock.runFor(20_000);
  await page.getByRole("link", { name: "Touch to begin" }).tap();
  await page.getByRole("button", { name: "Back" }).tap();
  await page.locator(".attract").waitFor();
  assert.ok(await page.evaluate(() => !(location.href + document.documentElement.outerHTML).includes("secret") && history.length <= 2));
});

test("every view has Start over, targets of 44 pixels, and no way out", async (t) => {
  const page = await kiosk(t, undefined, { width: 768, height: 1024 });
  for (const view of VIEWS.filter((view) => !["#/", "#/yours"].includes(view))) {
    await visit(page, `${site.url}?kiosk${view}`);
    await page.getByRole("button", { name: "Start over" }).waitFor();
    const faults = await page.locator("a, button, input, select, textarea, summary").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        const leadsOut = !/^(#\/|$)/.test(control.getAttribute("href") ?? "") || /^(Save|Copy|Keep offline)/.test(control.textContent);
        return leadsOut || control.type === "file" || (width > 0 && Math.min(width, height) < 43.5) ? [control.outerHTML.slice(0, 120)] : [];
      }),
    );
    assert.deepEqual(faults.slice(0, 3), [], view);
  }
  assert.equal(await page.evaluate(() => document.body.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))), false);
});

test("a visitor who knows the year beats or ties the machine, and sees the telling words", async (t) => {
  const page = await kiosk(t, `${site.url}?kiosk#/guess?round=7`);
  const year = (await ask(page, site, { op: "riddle", seed: 7 })).date.slice(0, 4);
  await page.getByRole("slider").fill(year);
  await page.getByRole("button", { name: "Reveal the year" }).tap();
  await page.getByRole("heading", { name: new RegExp(`It was ${year}. (You came closer|A draw)`) }).waitFor();
  assert.ok((await page.locator(".riddle u").count()) > 0);
  await page.getByRole("link", { name: "Another passage" }).tap();
  await page.getByRole("button", { name: "Reveal the year" }).tap();
  await page.getByText(/You [12], the machine/).waitFor();
});

test("an offensive term is found with a note, and is offered nowhere", async (t) => {
  const own = await host(build("hurtful", letters(), ...settings(`offensive = ["Ceylon"]`)));
  const page = await kiosk(t, `${own.url}?kiosk`);
  await typeOnScreen(page, "ceyl");
  await settled(page);
  assert.doesNotMatch(await page.locator("main").textContent(), /Ceylon/);
  await visit(page, `${own.url}?kiosk#/search?q=sri+lanka&to=1960`);
  assert.equal((await texts(page, "mark"))[0], "Ceylon");
  await page.getByRole("note").getByText("offensive").waitFor();
  await page.getByRole("button", { name: "Start over" }).tap();
  await settled(page);
  assert.doesNotMatch(await page.locator("main").textContent(), /Ceylon/);
});
