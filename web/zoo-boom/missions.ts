// The counters of moves and missions.

import type { Board } from "../generated/zoo-boom/messages.ts";
import type { Atlas } from "../puzzle/atlas.ts";
import { setText } from "../puzzle/hud.ts";
import { bump, element, stamp } from "../shared/page.ts";

const FEW_MOVES = 3;

export class Missions {
  private readonly moves = element("#moves");
  private goals: HTMLElement[] = [];

  constructor(private readonly atlas: Atlas) {
    atlas.paint(element("#mascot"), "lion-eyes", "lion");
  }

  show({ goals, moves_left }: Board): void {
    this.goals = goals.map(({ name, label }) => {
      const goal = stamp("#goal-template"), icon = goal.firstElementChild as HTMLElement;
      const inside = name === "cage" ? ["duck-eyes", "duck"] : [];
      icon.ariaLabel = label;
      this.atlas.paint(icon, `${name}-eyes`, name, `${name}-1`, `goal-${name}`, ...inside);
      return goal;
    });
    element("#goals").replaceChildren(...this.goals);
    goals.forEach(({ left }, goal) => this.count(goal, left, false));
    this.count(null, moves_left, false);
  }

  icon(goal: number): Element {
    return this.goals[goal].firstElementChild!;
  }

  count(goal: number | null, left: number | null, lively = true): void {
    const box = goal === null ? this.moves : this.goals[goal];
    box.classList.toggle("unlimited", left === null);
    box.classList.toggle("done", left === 0);
    box.classList.toggle("few", goal === null && left !== null && left <= FEW_MOVES);
    if (setText(box.querySelector("b")!, String(left ?? "")) && lively) bump(box);
  }
}
