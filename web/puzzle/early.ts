import "../shared/early.ts";
import { sheet } from "./sheet.ts";

sheet().catch(() => {}); // the game's own script reports a failure
