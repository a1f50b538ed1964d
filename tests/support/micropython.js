// Answers each line of input through the shipped MicroPython: RUNTIME_URL WASM ROM MODULE.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import process from "node:process";

const [runtimeUrl, url, rom, module] = process.argv.slice(2);
process.argv.length = 1; // or the runtime takes itself for a command
const { loadMicroPython } = await import(runtimeUrl);
const runtime = await loadMicroPython({ url, romfs: readFileSync(rom) });
runtime.runPython(`
from play.bridge import through_json
from play.${module} import create
call = through_json(create().handle)`);
const call = runtime.globals.get("call");
for await (const line of createInterface({ input: process.stdin })) console.log(call(line));
