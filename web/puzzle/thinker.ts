// Hands searches to a second Python, started when first needed, so that none holds up a press.

import { Python } from "../shared/python.ts";

let python: Python | undefined;
let jobs = 0;

function count(change: number): void {
  document.body.classList.toggle("thinking", (jobs += change) > 0);
}

/** Gives null if the search fails. The next one then starts afresh. */
export async function think(game: string, job: object): Promise<unknown> {
  const thinker = python ??= new Python(game, "jobs");
  count(1);
  try {
    return await thinker.run(job, () => null);
  } catch (error) {
    console.error(error);
    if (python === thinker) python = undefined;
    if (!thinker.isBusy) thinker.stop();
    return null;
  } finally {
    count(-1);
  }
}

export const isThinking = (): boolean => jobs > 0;
