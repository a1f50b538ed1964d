// The level map. Each chapter is a picture with a road, and its stops stand along that road.

import layout from "../generated/shared/map.json" with { type: "json" };
import type { Chapter, LevelMap } from "../generated/shared/messages.ts";
import { assetUrl } from "../shared/assets.ts";
import { element, stamp } from "../shared/page.ts";

const [WIDTH, HEIGHT] = layout.size;

function stop([number, stars, unlocked]: Chapter["levels"][0], current: number): HTMLElement {
  const item = stamp("#stop-template"), button = item.querySelector("button")!;
  button.ariaLabel = button.dataset[unlocked ? "label" : "lockedLabel"]!
    .replace("{number}", String(number)).replace("{stars}", String(stars));
  button.dataset.button = `level-${number}`;
  button.disabled = !unlocked;
  button.textContent = String(number);
  if (number === current) button.ariaCurrent = "true";
  if (stars) item.dataset.stars = String(stars);
  return item;
}

function chapter({ title, levels }: Chapter, index: number, current: number): HTMLElement {
  const section = stamp("#chapter-template"), list = section.querySelector("ol")!;
  const picture = index % layout.pictures, isMirrored = picture % 2 === 1;
  const file = `${document.documentElement.dataset.page}/map-${picture}.svg`;
  section.style.aspectRatio = `${WIDTH} / ${HEIGHT}`;
  section.querySelector("h3")!.textContent = title;
  list.style.backgroundImage = `url("${assetUrl(file)}")`;
  levels.forEach((level, step) => {
    const item = list.appendChild(stop(level, current)), [x, y] = layout.stops[step];
    item.style.left = `${100 * (isMirrored ? WIDTH - x : x) / WIDTH}%`;
    item.style.top = `${100 * y / HEIGHT}%`;
  });
  return section;
}

export function showMap({ chapters, current, stars, daily_stars }: LevelMap): void {
  element("#map-stars").textContent = stars;
  element("#daily").querySelectorAll(".star").forEach((star, index) =>
    star.classList.toggle("lit", index < daily_stars)
  );
  element("#chapters").replaceChildren(...chapters.map((one, at) => chapter(one, at, current)));
  element<HTMLDialogElement>("#map").showModal();
  const here = element("#chapters [aria-current]");
  here.focus({ preventScroll: true });
  here.scrollIntoView({ block: "center" });
}
