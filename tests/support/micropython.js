// Answers each line of input through the shipped MicroPython: RUNTIME_URL WASM ROM.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import process from "node:process";
import { resume } from "../../web/shared/snapshot.ts";

const [runtimeUrl, url, rom] = process.argv.slice(2);
process.argv.length = 1; // or the runtime takes itself for a command
const { loadMicroPython } = await import(runtimeUrl);
const call = resume(await loadMicroPython({ url }), new Uint8Array(readFileSync(rom)).buffer);
for await (const line of createInterface({ input: process.stdin })) console.log(call(line));
