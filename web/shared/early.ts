// A script small enough to start Python while the game's own is still on its way.

import { sessionPython } from "./python.ts";

sessionPython();
