// Where the page of `trunk serve` starts: the app that Trunk has built, on the demo site.

import { filesOf, open } from "./erstwhile.js";
import { start } from "./page.js";

addEventListener("TrunkApplicationStarted", () => start({ open, filesOf }, { site: "site/", program: wasmBindings }));
