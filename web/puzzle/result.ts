// The dialog at the end of a level.

import type { View } from "../generated/shared/messages.ts";
import type { Sound } from "../shared/audio.ts";
import { element, stamp } from "../shared/page.ts";
import type { Timeline } from "./timeline.ts";

const ARMING_MS = 380; // taps meant for the board must not land on a button that just appeared
const STAR_MS = 300;
const TRIAD = [0, 4, 7];

export class ResultDialog {
  private readonly dialog = element<HTMLDialogElement>("#result");
  private readonly stars = [...this.dialog.querySelectorAll(".star")];
  private wanted = false;
  private armed = false;
  private pressBeganArmed = false;

  constructor(private readonly timeline: Timeline, private readonly sound: Sound) {
    this.dialog.addEventListener("cancel", (event) => event.preventDefault());
    // A second Escape closes any dialog, which would leave a finished level with no way on.
    this.dialog.addEventListener("close", () => this.open());
    addEventListener("pointerdown", () => this.pressBeganArmed = this.armed, true);
    this.dialog.addEventListener("click", (event) => {
      if (this.armed && (event.detail === 0 || this.pressBeganArmed)) return;
      event.stopPropagation();
      event.preventDefault();
    }, true);
  }

  get isArming(): boolean {
    return this.wanted && !this.armed;
  }

  show({ dialog, status, score, stars }: View): void {
    if (!dialog || this.wanted) return;
    this.wanted = true;
    this.dialog.dataset.status = status;
    element("#result-title").textContent = dialog.title;
    element("#result-text").textContent = dialog.text;
    element("#result-score").textContent = String(score);
    const starRow = element("#result-stars");
    starRow.ariaLabel = starRow.dataset.label!.replace("{stars}", String(stars));
    element("#result-choices").replaceChildren(...dialog.choices.map(({ name, label }) => {
      const button = stamp("#choice-template");
      button.dataset.button = name;
      button.querySelector("use")!.setAttribute(
        "href",
        `#icon-${name.replace("retry", "restart")}`,
      );
      button.append(label);
      return button;
    }));
    this.stars.forEach((star, index) => {
      star.classList.remove("lit");
      if (index >= stars) return;
      this.timeline.after(STAR_MS * (index + 1), () => {
        star.classList.add("lit");
        this.sound.play("star", TRIAD[index]);
      });
    });
    this.arm(false);
    this.timeline.after(ARMING_MS, () => this.arm(true));
    // Opening restyles the whole page, which is too much for a frame, and at first for one task.
    setTimeout(() => {
      this.rehearse();
      setTimeout(() => this.open());
    });
  }

  hide(): void {
    if (!this.wanted) return;
    this.wanted = false;
    this.arm(false);
    this.dialog.close();
  }

  /** Lays the card out unseen, which leaves the browser far less to do when it opens. */
  private rehearse(): void {
    this.dialog.style.display = "grid";
    this.dialog.getBoundingClientRect();
    this.dialog.style.display = "";
  }

  private open(): void {
    if (this.wanted) this.dialog.showModal();
  }

  private arm(armed: boolean): void {
    this.armed = armed;
    this.dialog.classList.toggle("armed", armed);
    document.body.classList.toggle("ended", this.wanted);
  }
}
