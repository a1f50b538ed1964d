// Hands searches to a worker, which starts when first needed, so that none blocks a frame.

import { assetUrl } from "../shared/assets.ts";

let worker: Worker | undefined;
const waiting: Array<(result: unknown) => void> = []; // the worker answers in order

function startWorker(game: string): Worker {
  const started = new Worker(assetUrl("puzzle/worker.js"), { type: "module", name: game });
  started.onmessage = ({ data }) => {
    waiting.shift()?.(data);
    document.body.classList.toggle("thinking", waiting.length > 0);
  };
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    for (const resolve of waiting.splice(0)) resolve(null);
    document.body.classList.remove("thinking");
  };
  return started;
}

export function think(game: string, job: object): Promise<unknown> {
  worker ??= startWorker(game);
  worker.postMessage(job);
  document.body.classList.add("thinking");
  return new Promise((resolve) => waiting.push(resolve));
}

export const isThinking = (): boolean => waiting.length > 0;
