// Runs MicroPython, and answers each message in order. The worker's name is `game/entry`.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import type { Reply } from "../generated/shared/messages.ts";
import { assetBytes } from "./assets.ts";
import { type Call, resume } from "./snapshot.ts";

const PAUSED = '"steps":[]';

async function start(entry: string): Promise<Call> {
  // Both come first: a runtime that was left waiting would no longer be fresh.
  const [wasm, snapshot] = await Promise.all(
    ["shared/micropython.wasm", `${entry}.rom`].map(assetBytes),
  );
  // The loader takes only an address, and needs a content type that some hosts get wrong.
  const response = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  self.fetch = () => Promise.resolve(response);
  return resume(await loadMicroPython({ url: "micropython.wasm" }), snapshot);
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
