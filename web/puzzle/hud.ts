// The parts of the page that both puzzles have: title, score, stars, tip and messages.

import type { View } from "../generated/shared/messages.ts";
import { bump, element, stamp } from "../shared/page.ts";
import type { Point } from "./framing.ts";

const SCENERIES = 3; // that each puzzle's style sheet has

export function setText(target: Element, text: string): boolean {
  const changes = target.textContent !== text;
  if (changes) target.textContent = text;
  return changes;
}

export class Hud {
  private readonly score = element("#score");
  private readonly fill = element("#meter-fill");
  private readonly stars = [...document.querySelectorAll<SVGElement>("#meter .star")];
  private readonly undo = element<HTMLButtonElement>("#tools [data-button=undo]");
  private starScores: number[] = [];
  private mostStars = 3;
  private shown = "";

  /** All but the score, which follows the cues. */
  show(view: View, before?: View): void {
    const changed = (part: keyof View) => view[part] !== before?.[part];
    if (changed("title")) element("#title").textContent = view.title;
    if (changed("chapter")) document.body.dataset.scenery = String(view.chapter % SCENERIES);
    if (changed("tip")) {
      const [goal, ...advice] = view.tip.split("\n");
      setText(element("#tip-goal"), goal);
      setText(element("#tip-advice"), advice.join(" "));
    }
    if (changed("can_undo")) this.undo.ariaDisabled = String(!view.can_undo);
    if (changed("urge_undo")) {
      this.undo.classList.toggle("urged", view.urge_undo);
      element("#hand").classList.toggle("doubtful", view.urge_undo);
    }
    if (changed("score_label")) element("#score-label").textContent = view.score_label;
    this.starScores = view.star_scores;
    this.mostStars = view.most_stars;
  }

  showScore(score: number, lively = false): void {
    const shown = `${score} ${this.starScores} ${this.mostStars}`;
    if (shown === this.shown) return;
    this.fill.style.transition = this.shown && "translate 300ms"; // a resumed score is just there
    this.shown = shown;
    if (setText(this.score, String(score)) && lively) bump(this.score);
    // The stars stand evenly along the meter, however their scores are spaced.
    let filled = 0;
    this.starScores.forEach((needed, index) => {
      const from = this.starScores[index - 1] ?? 0, star = this.stars[index];
      filled += score >= needed ? 1 : Math.max(0, score - from) / (needed - from || 1);
      const lit = score >= needed && index < this.mostStars;
      if (lit && lively && !star.classList.contains("lit")) bump(star);
      star.classList.toggle("lit", lit);
      star.classList.toggle("barred", index >= this.mostStars);
    });
    this.fill.style.translate = `${100 * filled / 3 - 100}%`;
  }
}

export const frontDialog = (): Element | undefined =>
  [...document.querySelectorAll("dialog[open]")].at(-1);

/** A notice has a `region` of its own, so that it never cuts off the account of a move. */
export function speak(text: string, region = "#speech"): void {
  // All that is outside a modal dialog is inert, and so unheard.
  const speech = frontDialog()?.querySelector("[role=status]") ?? element(region);
  // A screen reader says nothing when the text is unchanged.
  if (text) speech.textContent = speech.textContent === text ? `${text}\u00a0` : text;
}

/** Words that pop up at a point of the viewport and drift away. */
export function floatText(text: string, { x, y }: Point, pixels: number): void {
  const floater = stamp("#floater-template"), margin = pixels * text.length * 0.3;
  floater.textContent = text;
  const left = `clamp(${margin}px, ${x}px, 100% - ${margin}px)`;
  floater.style.cssText = `left:${left};top:${y}px;font-size:${pixels}px`;
  floater.onanimationend = () => floater.remove();
  document.body.append(floater);
}
