// Takes pictures of a site.
//   node scripts/screenshot.js SITE FOLDER [--size phone,desktop,wide,upright] [--dark] [--fold] ADDRESS...
// An ADDRESS is such as '#/search?q=Beijing' or '?kiosk'. With --fold a picture ends where the screen does.

import path from "node:path";
import { parseArgs } from "node:util";
import { SIZES, launch, visit } from "../tests/browser/support/browser.js";
import { serve } from "../tests/browser/support/server.js";

const options = { size: { type: "string", default: "desktop" }, dark: { type: "boolean" }, fold: { type: "boolean" } };
const { values, positionals: [site, folder, ...addresses] } = parseArgs({ options, allowPositionals: true });
const [server, browser] = await Promise.all([serve(site), launch()]);
try {
  for (const size of values.size.split(",")) {
    const page = await browser.newPage({ viewport: SIZES[size], colorScheme: values.dark ? "dark" : "light", reducedMotion: "reduce" });
    page.on("pageerror", (error) => console.error(error.message));
    page.on("console", (message) => message.type() === "error" && console.error(message.text()));
    for (const [index, address] of addresses.entries()) {
      const file = path.join(folder, `${size}-${index + 1}.png`);
      await visit(page, server.url + address);
      await page.screenshot({ path: file, fullPage: !values.fold });
      console.log(file);
    }
  }
} finally {
  await browser.close();
  server.close();
}
