// Turns fingers, the mouse and keys into presses on pieces and on buttons.

import { element, forbidFlings } from "../shared/page.ts";
import type { Cursor } from "./cursor.ts";
import type { Point } from "./framing.ts";

const SHORTCUTS: Record<string, string> = { u: "undo", h: "hint" };
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

export interface Controls {
  /** Runs `act` once the board shows all earlier input. */
  inTurn(act: () => void): void;
  pick(point: Point): number | null;
  press(piece: number | null): void;
  point(piece: number): void;
  button(name: string): void;
}

export function listen(cursor: Cursor, controls: Controls): void {
  const board = element("#board"), canvas = element("#stage");
  const pressButton = (name: string) => controls.inTurn(() => controls.button(name));
  const pointAtCursor = () => {
    cursor.use(true);
    const { spot } = cursor;
    if (spot) controls.point(spot.id);
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    controls.inTurn(() => {
      cursor.use(false);
      controls.press(controls.pick({ x: event.clientX, y: event.clientY }));
    });
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  forbidFlings(canvas);

  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-button]");
    if (button) pressButton(button.dataset.button!);
  });

  board.addEventListener("focus", () => board.matches(":focus-visible") && pointAtCursor());
  board.addEventListener("blur", () => cursor.use(false));

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as Element, shortcut = SHORTCUTS[event.key.toLowerCase()];
    const isPress = event.key === "Enter" || event.key === " ";
    if (event.repeat && isPress) return event.preventDefault(); // a held key is one press
    if (document.querySelector("dialog[open]:not(#result)")) return;
    if (shortcut) return pressButton(shortcut);
    if (target.closest("dialog") || (isPress && target.closest("button, a"))) return;
    if (!isPress && !(event.key in ARROWS)) return;
    event.preventDefault();
    board.focus({ preventScroll: true });
    controls.inTurn(() => {
      if (!isPress) cursor.steer(ARROWS[event.key]);
      pointAtCursor();
      if (isPress) controls.press(cursor.spot?.id ?? null);
    });
  });
}
