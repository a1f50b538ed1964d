// Shows what Python says to show: plays the cues, then comes to rest on the view.

import type { SharedCue, Show, View } from "../generated/shared/messages.ts";
import type { Sound } from "../shared/audio.ts";
import { vibrate } from "../shared/switches.ts";
import { Hud, speak } from "./hud.ts";
import { ResultDialog } from "./result.ts";
import type { PuzzleScene, Theatre } from "./theatre.ts";

const CONFETTI = ["#ff4d6d", "#ffd21f", "#3fd0ff", "#7be33b", "#c77dff", "#ff9a1f", "#ffffff"];

export class Director<Board, Cue> {
  view?: View;
  /** Called whenever pieces have come to rest. */
  onRest = () => {};
  private readonly hud = new Hud();
  private readonly result: ResultDialog;
  private busyUntil: number | null = null;
  private shows = 0;

  constructor(
    private readonly theatre: Theatre,
    private readonly scene: PuzzleScene<Board, Cue>,
    private readonly sound: Sound,
  ) {
    this.result = new ResultDialog(theatre.timeline, sound);
  }

  get board(): Board {
    return this.view!.board as Board;
  }

  get busy(): boolean {
    return this.busyUntil !== null || this.result.isArming;
  }

  show({ how, view, cues, busy_ms, spoken }: Show): void {
    const { timeline, particles } = this.theatre, before = this.view;
    this.view = view;
    if (!view.dialog || how !== "follow") this.result.hide();
    this.hud.show(view, before);
    if (how !== "follow") {
      timeline.clear();
      particles.clear();
      this.busyUntil = null;
      this.hud.showScore(view.score);
      if (how === "open") this.scene.open(this.board, before !== undefined);
      else this.scene.cut(this.board);
    } else this.scene.follow?.(this.board);
    for (const cue of cues as SharedCue[]) timeline.after(cue.at, () => this.play(cue));
    const show = ++this.shows;
    const ms = Math.max(busy_ms, (this.busyUntil ?? 0) - timeline.now);
    if (ms > 0) {
      this.busyUntil = timeline.now + ms;
      timeline.after(ms, () => show === this.shows && this.rest());
    } else this.rest();
    speak(spoken);
  }

  /** A press during a level's last flourish goes straight to its result. */
  skipToResult(): void {
    const { timeline } = this.theatre;
    if (this.busyUntil !== null) timeline.skip(this.busyUntil - timeline.now + 1);
  }

  private rest(): void {
    this.busyUntil = null;
    this.scene.rest(this.board);
    this.hud.showScore(this.view!.score, true);
    this.result.show(this.view!);
    this.onRest();
  }

  private play(cue: SharedCue): void {
    const { skipping } = this.theatre.timeline;
    switch (cue.do) {
      case "sound":
        if (!skipping || cue.name === "win") this.sound.play(cue.name, cue.semitones);
        return;
      case "vibrate":
        return vibrate(cue.ms);
      case "score":
        return this.hud.showScore(cue.score, true);
      case "celebrate":
        return this.celebrate();
      default:
        this.scene.play(cue);
    }
  }

  private celebrate(): void {
    const { stage: { camera }, particles, timeline, framing } = this.theatre;
    const height = camera.top - camera.bottom, size = 22 / framing.unit;
    const middle = (camera.left + camera.right) / 2;
    const reach = Math.min((camera.right - camera.left) / 2, height * 0.6);
    for (let volley = 0; volley < 6; volley++) {
      const side = volley % 2 ? 1 : -1;
      const from = { x: middle + side * reach, y: camera.bottom + height * (0.25 + volley / 16) };
      const cannon = {
        direction: Math.PI / 2 + side * 0.55,
        spread: 1,
        speed: height * 2,
        gravity: height * 0.42,
        life: 2,
        size,
      };
      timeline.after(volley * 110, () => {
        particles.spray(from, { ...cannon, sprite: "confetti", colours: CONFETTI, count: 26 });
        particles.spray(from, { ...cannon, sprite: "star", colours: ["#ffd21f"], count: 6 });
      });
    }
  }
}
