// Where a hosted site starts.

import { filesOf, open } from "./erstwhile.js";
import { start } from "./page.js";

start({ open, filesOf });
