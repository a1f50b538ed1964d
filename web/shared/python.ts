// Starts MicroPython, and passes it JSON.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import type { Reply } from "../generated/shared/messages.ts";
import { assetBytes } from "./assets.ts";

export type Python = (request: object) => unknown;

// Asked for here and not by the page, so that the script has the network to itself, and then runs
// while this arrives.
const runtimeBytes = assetBytes("shared/micropython.wasm");

/** `entry` is a module of the game's package in `play/`. */
export async function startPython(game: string, entry: string): Promise<Python> {
  const [wasm, rom] = await Promise.all([runtimeBytes, assetBytes(`${game}/${entry}.rom`)]);
  // The loader wants an address that answers with the right type, which some hosts do not.
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const runtime = await loadMicroPython({ url, romfs: new Uint8Array(rom) });
  URL.revokeObjectURL(url);
  runtime.runPython(`
from play.bridge import through_json
from play.${game.replace("-", "_")}.${entry} import create
call = through_json(create().handle)`);
  const call: (text: string) => string = runtime.globals.get("call");
  return (request) => JSON.parse(call(JSON.stringify(request)));
}

/** Runs one of Python's tasks. Steps follow each other at once unless `perform` must wait. */
export async function runTask<Step>(
  python: Python,
  request: object,
  perform: (step: Step) => unknown,
): Promise<unknown> {
  let reply = python(request) as Reply;
  while (reply.ticket !== null) {
    const outcome = perform(reply.step as Step);
    const value = (outcome instanceof Promise ? await outcome : outcome) ?? null;
    reply = python({ do: "answer", ticket: reply.ticket, value }) as Reply;
  }
  return reply.step;
}
