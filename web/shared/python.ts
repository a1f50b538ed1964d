// Starts MicroPython, and passes it JSON.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import type { Reply } from "../generated/shared/messages.ts";
import { assetBytes, assetUrl } from "./assets.ts";

export type Python = (request: object) => unknown;

/** `entry` is a module of the game's package in `play/`. */
export async function startPython(game: string, entry: string): Promise<Python> {
  const runtime = await loadMicroPython({
    url: assetUrl("shared/micropython.wasm"),
    romfs: new Uint8Array(await assetBytes(`${game}/${entry}.rom`)),
  });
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
