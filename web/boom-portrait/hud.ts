// The panel and the badge, and every way of handing the game a picture.

import type { Cue } from "../generated/boom-portrait/messages.ts";
import { bump, element } from "../shared/page.ts";

export class Hud {
  private readonly scoreboard = element("#score");
  private badgeTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onBadgeOver: () => void) {}

  get score(): number {
    return Number(this.scoreboard.textContent);
  }

  play(cue: Cue): void {
    if (cue.do === "bearing") element("#bearing").textContent = cue.text;
    else if (cue.do === "score") {
      this.scoreboard.textContent = cue.text;
      bump(this.scoreboard);
    } else if (cue.do === "badge") {
      element("#badge span").textContent = cue.text;
      element("#badge small").textContent = cue.reason;
      element("#badge").classList.toggle("passing", cue.ms !== null);
      clearTimeout(this.badgeTimer);
      if (cue.ms !== null) this.badgeTimer = setTimeout(this.onBadgeOver, cue.ms);
    }
  }
}

/** `apply` says whether the picture went on the target. */
export function offerPictures(apply: (given: string | File) => Promise<boolean>): void {
  const field = element<HTMLInputElement>("#url"), chooser = element<HTMLInputElement>("#file");
  const offer = async (given: string | File) => {
    const typed = field.value;
    // Someone who has begun another address keeps the keys.
    if (await apply(given) && field.value === typed) element("#lane").focus();
  };
  element("form").addEventListener("submit", (event) => {
    event.preventDefault();
    offer(field.value);
  });
  field.addEventListener("focus", () => field.select());
  element("#choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) offer(chooser.files[0]);
    chooser.value = ""; // or choosing the same file again would do nothing
  });

  const receive = (event: Event, data: DataTransfer | null) => {
    const text = event.target === field ? "" : data?.getData("url") || data?.getData("text");
    const given = data?.files[0] ?? text;
    if (!given) return;
    event.preventDefault();
    offer(given);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
