// Writes MicroPython's memory when fresh, and after a program: RUNTIME_URL FOLDER PROGRAM.
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

const [runtimeUrl, folder, program] = process.argv.slice(2);
process.argv.length = 1; // or the runtime takes itself for a command
const { loadMicroPython } = await import(runtimeUrl);
writeFileSync(`${folder}/fresh`, (await loadMicroPython())._module.HEAPU8);
const runtime = await loadMicroPython({ romfs: readFileSync(`${folder}/rom`) });
runtime.runPython(program);
writeFileSync(`${folder}/ready`, runtime._module.HEAPU8);
