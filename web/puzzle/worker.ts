// Runs a game's searches, one after another. The worker's name is the game's.

import { runTask, startPython } from "../shared/python.ts";

const python = startPython(self.name, "jobs");
let queue: Promise<unknown> = python;

onmessage = ({ data: job }) => {
  queue = queue.then(async () => postMessage(await runTask(await python, job, () => null)));
  queue.catch(reportError); // a rejection alone would not reach the page
};
