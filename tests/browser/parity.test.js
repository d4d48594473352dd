import assert from "node:assert/strict";
import { test } from "node:test";
import { REQUESTS } from "./support/requests.js";
import { DEMO_SITE, ask, askNatively, host, newPage } from "./support/suite.js";

/** JSON writes a 32-bit number with few digits, and JavaScript widens it. */
const narrowed = (answer) => JSON.parse(JSON.stringify(answer), (_, value) => (typeof value === "number" ? Math.fround(value) : value));

test("the command line and the browser give the same answers", async (t) => {
  const [site, page] = [await host(), await newPage(t)];
  await page.goto(`${site.url}icon.svg`);
  for (const [index, native] of askNatively(DEMO_SITE, REQUESTS).entries()) {
    const request = REQUESTS[index];
    await t.test(JSON.stringify(request), async () => {
      assert.equal(native.error, undefined);
      assert.deepEqual(narrowed(await ask(page, site, request)), narrowed(native));
    });
  }
});
