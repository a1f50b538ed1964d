// The backdrop's parallax: its far and near pictures lean away from the pointer.

import { element } from "../shared/page.ts";

export function leanBackdrop(width: () => number): void {
  const backdrop = element("#backdrop");
  const lean = ({ clientX }: PointerEvent) => {
    if (!width()) return; // the page is still loading
    backdrop.style.setProperty("--lean", (0.5 - clientX / width()).toFixed(2));
  };
  addEventListener("pointerdown", lean);
  addEventListener("pointermove", lean);
}
