// The counters of moves and missions.

import type { Board } from "../generated/zoo-boom/messages.ts";
import type { Atlas } from "../puzzle/atlas.ts";
import { setText } from "../puzzle/hud.ts";
import { bump, element, stamp } from "../shared/page.ts";

export class Missions {
  private readonly moves = element("#moves");
  private goals: HTMLElement[] = [];

  constructor(private readonly atlas: Atlas) {}

  show({ goals, moves_left, few_moves }: Board): void {
    this.goals = goals.map(({ name, label }) => {
      const goal = stamp("#goal-template"), icon = goal.firstElementChild as HTMLElement;
      const inside = name === "cage" ? ["duck-eyes", "duck"] : [];
      icon.ariaLabel = label;
      this.atlas.paint(icon, `${name}-eyes`, name, `${name}-1`, `goal-${name}`, ...inside);
      return goal;
    });
    this.atlas.paint(element("#mascot"), "lion-eyes", "lion");
    element("#goals").replaceChildren(...this.goals);
    goals.forEach(({ left }, goal) => this.count(goal, left, false));
    this.countMoves(moves_left, few_moves, false);
  }

  get icons(): Element[] {
    return this.goals.map((goal) => goal.firstElementChild!);
  }

  count(goal: number, left: number, lively = true): void {
    this.goals[goal].classList.toggle("done", left === 0);
    setCount(this.goals[goal], left, lively);
  }

  countMoves(left: number | null, few: boolean, lively = true): void {
    this.moves.className = left === null ? "unlimited" : few ? "few" : left ? "" : "done";
    setCount(this.moves, left, lively);
  }
}

function setCount(box: HTMLElement, left: number | null, lively: boolean): void {
  if (setText(box.getElementsByTagName("b")[0], String(left ?? "")) && lively) bump(box);
}
