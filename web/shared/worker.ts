// Runs MicroPython, and answers each message in order. The worker's name is `game/entry`.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import type { Reply } from "../generated/shared/messages.ts";
import { assetBytes } from "./assets.ts";

type Call = (text: string) => string;

const PAUSED = '"steps":[]';

async function start(entry: string): Promise<Call> {
  const [wasm, rom] = await Promise.all(
    ["shared/micropython.wasm", `${entry}.rom`].map(assetBytes),
  );
  // The loader wants an address that answers with the right type, which some hosts do not.
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const runtime = await loadMicroPython({ url, romfs: new Uint8Array(rom) });
  URL.revokeObjectURL(url);
  runtime.runPython(`
from play.bridge import through_json
from play.${entry.replace("-", "_").replace("/", ".")} import create
call = through_json(create().handle)`);
  return runtime.globals.get("call");
}

/** A search pauses often, with nothing for the page to do, so that its garbage is collected. */
function answer(call: Call, request: string): string {
  let reply = call(request);
  while (reply.includes(PAUSED)) {
    const { ticket }: Reply = JSON.parse(reply);
    if (ticket === null) break;
    reply = call(JSON.stringify({ do: "answer", ticket, value: null }));
  }
  return reply;
}

const starting = start(self.name);
starting.catch(() => {}); // every message is answered with the failure
postMessage(null); // says that it is under way

onmessage = async ({ data }) => {
  try {
    postMessage(answer(await starting, data));
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
