// A script small enough to start Python and WebGL while the game's own is still on its way.

import { stageCanvas } from "./canvas.ts";
import { sessionPython } from "./python.ts";

sessionPython();
stageCanvas();
