// Turns the mouse, fingers and keys into actions. The panel's controls never reach the game.

import type { Action } from "../generated/boom-portrait/messages.ts";
import { element, forbidFlings } from "../shared/page.ts";

export type Act = (event: Event, action: Action, amount?: number) => void;

const STEERING: Record<string, number> = { a: -1, arrowleft: -1, d: 1, arrowright: 1 };

/** Takes the keys from whichever control has them, and the focus ring off the lane. */
function returnKeys(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement) activeElement.blur();
}

export function listen(act: Act): void {
  const lane = element("#lane");
  forbidFlings(lane);
  listenToPointers(lane, act);
  listenToKeys(lane, act);
  element("#reset").addEventListener("click", (event) => act(event, "reset"));
  // After a click on a tool, Space should throw and not press the tool again.
  for (const tool of document.querySelectorAll(".tool")) {
    tool.addEventListener("mousedown", (event) => event.preventDefault());
    tool.addEventListener("pointerdown", returnKeys);
  }
}

function listenToPointers(lane: HTMLElement, act: Act): void {
  let pressing: number | null = null;
  let width = lane.clientWidth;
  new ResizeObserver(() => width = lane.clientWidth).observe(lane);
  const aim = (event: PointerEvent) =>
    act(event, "aim", Math.round(2000 * event.clientX / width - 1000));

  lane.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    pressing = event.pointerId;
    returnKeys();
    aim(event);
    if (event.pointerType === "mouse") act(event, "throw");
  });
  lane.addEventListener("pointermove", (event) => {
    // A drag that began elsewhere, such as selecting text in the field, is not aiming.
    if (event.pointerId === pressing || !event.buttons) aim(event);
  });
  const release = (event: PointerEvent) => {
    if (event.pointerId !== pressing) return;
    pressing = null;
    if (event.type === "pointerup" && event.pointerType !== "mouse") act(event, "throw");
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}

function listenToKeys(lane: HTMLElement, act: Act): void {
  const held = new Map<string, number>();
  const steer = (event: Event) => act(event, "steer", [...held.values()].at(-1) ?? 0);
  const letGo = (event: Event) => {
    if (!held.size) return;
    held.clear();
    steer(event);
  };

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") lane.focus();
    if (event.ctrlKey || event.metaKey || event.altKey) return letGo(event);
    if (event.target !== lane && event.target !== document.body) return;
    // On a layout with no Latin letters, the key in the same place serves.
    const isForeign = /^[^ -~]$/.test(event.key);
    const key = (isForeign ? event.code.replace("Key", "") : event.key).toLowerCase();
    if (key === " ") act(event, "throw");
    else if (key === "r") event.repeat || act(event, "reset");
    else if (!(key in STEERING)) return;
    else if (!held.has(event.code)) {
      held.set(event.code, STEERING[key]);
      steer(event);
    }
    event.preventDefault();
  });
  addEventListener("keyup", (event) => held.delete(event.code) && steer(event));
  addEventListener("blur", letGo);
  addEventListener("focusin", (event) => event.target !== lane && letGo(event));
}
