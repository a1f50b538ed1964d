// The parts of the page that are Triple Fruit's own: the plate, Rotate and Roll.

import type { Board } from "../generated/triple-fruit/messages.ts";
import type { Framing, Point } from "../puzzle/framing.ts";
import { setText } from "../puzzle/hud.ts";
import { mix } from "../puzzle/timeline.ts";
import { bump, element } from "../shared/page.ts";
import { sessionPython } from "../shared/python.ts";
import { PLATE_Z, type Pose } from "./pose.ts";

/** With this many on the plate its fruit is worried, and with one more the pile's is too. */
export const CROWDED = 5;

export class Plate {
  private readonly dish = element("#plate");
  private readonly wells = [...this.dish.children];
  /** In the world. */
  slots: Point[] = [];
  private pitch = 0;

  constructor(private readonly framing: Framing) {
    const cancel = () => element("#prompt").hidden || element("#prompt button").click();
    addEventListener("keydown", ({ key }) => key === "Escape" && sessionPython().inTurn(cancel));
  }

  /** Call whenever the camera or the page has moved. */
  measure(): void {
    this.slots = this.wells.map((well) => this.framing.worldOf(well));
    this.pitch = this.slots[1].x - this.slots[0].x;
  }

  /** `slot` may lie between two. */
  pose(slot: number, scale = 1): Pose {
    const [first, second] = this.slots, radius = 0.53 * scale * this.pitch;
    const x = mix(first.x, second.x, slot), y = first.y + 0.1 * radius;
    return { x, y, z: PLATE_Z + 20 * slot, radius, nod: 0, glance: 0, turn: 0 };
  }

  /** The slot that a press at this place in the world is on, or -1. */
  slotAt({ x, y }: Point): number {
    return this.slots.findIndex((slot) =>
      Math.abs(x - slot.x) <= this.pitch / 2 && Math.abs(y - slot.y) <= 0.75 * this.pitch
    );
  }

  show({ plate, prompt, rotates, rolls, can_rotate, can_roll }: Board): void {
    this.dish.classList.toggle("crowded", plate.length > CROWDED);
    this.dish.classList.toggle("inviting", prompt !== "");
    element("#prompt").hidden = !prompt;
    setText(element("#prompt span"), prompt);
    element("#roll").ariaPressed = String(prompt !== "");
    showPowerUp("rotate", rotates, can_rotate);
    showPowerUp("roll", rolls, can_roll);
  }
}

function showPowerUp(name: string, left: number, usable: boolean): void {
  const count = element(`#${name}s-left`), wasShown = count.textContent !== "";
  if (setText(count, String(left)) && wasShown) bump(count);
  // It can still be pressed, and then says why not.
  element(`#${name}`).classList.toggle("dim", !usable);
}
