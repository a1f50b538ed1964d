// Life between moves: fidgeting that stops when the player does.

import { wantsStillness } from "../shared/page.ts";

const FIDGET_MS = 700;
const LIVELY_MS = 10_000;

export function fidgetAfterInput(fidget: () => void): void {
  let until = 0, timer: ReturnType<typeof setInterval> | undefined;
  const rouse = () => {
    until = performance.now() + LIVELY_MS;
    timer ??= setInterval(() => {
      if (performance.now() < until && !wantsStillness()) return fidget();
      clearInterval(timer);
      timer = undefined;
    }, FIDGET_MS);
  };
  addEventListener("pointerdown", rouse);
  addEventListener("keydown", rouse);
  rouse();
}
