// Life between moves: fidgeting that stops when the player does, and the backdrop's parallax.

import { element, wantsStillness } from "../shared/page.ts";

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

export function leanBackdrop(width: () => number): void {
  const backdrop = element("#backdrop");
  const lean = ({ clientX }: PointerEvent) => {
    backdrop.style.setProperty("--lean", (0.5 - clientX / width()).toFixed(2));
  };
  addEventListener("pointerdown", lean);
  addEventListener("pointermove", lean);
}
