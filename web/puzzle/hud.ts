// The parts of the page that both puzzles have: title, score, stars, tip and messages.

import type { View } from "../generated/shared/messages.ts";
import { bump, element, stamp, wantsStillness } from "../shared/page.ts";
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

  /** All but the score, which follows the cues. */
  show(view: View): void {
    setText(element("#title"), view.title);
    const { dataset } = document.body, scenery = String(view.chapter % SCENERIES);
    if (dataset.scenery !== scenery) dataset.scenery = scenery;
    const [goal, ...advice] = view.tip.split("\n");
    setText(element("#tip-goal"), goal);
    setText(element("#tip-advice"), advice.join(" "));
    this.undo.ariaDisabled = String(!view.can_undo);
    this.undo.classList.toggle("urged", view.urge_undo);
    element("#hand").classList.toggle("doubtful", view.urge_undo);
    setText(element("#score-label"), view.score_label);
    this.starScores = view.star_scores;
    this.mostStars = view.most_stars;
  }

  showScore(score: number, lively = false): void {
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
  floater.style.left = `clamp(${margin}px, ${x}px, 100% - ${margin}px)`;
  floater.style.top = `${y}px`;
  floater.style.fontSize = `${pixels}px`;
  document.body.append(floater);
  const opacity = [1, 1, 1, 1, 0];
  const rise = { scale: [0.4, 1.2, 1, 1, 1], translate: ["-50% -50%", "-50% -170%"] };
  floater.animate({ opacity, ...wantsStillness() ? {} : rise }, 800).onfinish = () =>
    floater.remove();
}
