// The level map.

import type { LevelMap } from "../generated/shared/messages.ts";
import { element, stamp } from "../shared/page.ts";

function lightStars(row: HTMLElement, stars: number): void {
  row.querySelectorAll(".star").forEach((star, index) =>
    star.classList.toggle("lit", index < stars)
  );
}

function stop([number, stars, unlocked]: [number, number, boolean], current: number): HTMLElement {
  const item = stamp("#stop-template"), button = item.querySelector("button")!;
  button.ariaLabel = button.dataset[unlocked ? "label" : "lockedLabel"]!
    .replace("{number}", String(number)).replace("{stars}", String(stars));
  button.dataset.button = `level-${number}`;
  button.disabled = !unlocked;
  button.textContent = String(number);
  if (number === current) button.ariaCurrent = "true";
  if (stars) lightStars(item, stars);
  else item.lastElementChild!.remove();
  return item;
}

export function showMap({ chapters, current, stars, daily_stars }: LevelMap): void {
  element("#map-stars").textContent = stars;
  lightStars(element("#daily"), daily_stars);
  element("#chapters").replaceChildren(...chapters.map(({ title, levels }) => {
    const chapter = stamp("#chapter-template");
    chapter.querySelector("h3")!.textContent = title;
    chapter.querySelector("ol")!.append(...levels.map((level) => stop(level, current)));
    return chapter;
  }));
  element<HTMLDialogElement>("#map").showModal();
  const here = element("#chapters [aria-current]");
  here.focus({ preventScroll: true });
  here.scrollIntoView({ block: "center" });
}
