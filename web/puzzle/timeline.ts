// Things that happen later, or gradually, on the stage's clock.

import type { Stage } from "../shared/stage.ts";

export const ease = {
  in: (t: number) => t * t,
  out: (t: number) => 1 - (1 - t) * (1 - t),
  inOut: (t: number) => t * t * (3 - 2 * t),
  overshoot: (t: number) => 1 + 2.9 * (t - 1) ** 3 + 1.9 * (t - 1) ** 2,
  /** Swings about zero and dies away. */
  ring: (t: number, swings: number) => Math.sin(t * swings * Math.PI) * (1 - t) ** 2,
};

export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

type Channels = Record<string, Motion | undefined>;

interface Motion {
  channels: Channels;
  channel: string;
  start: number;
  ms: number;
  apply: (t: number) => void;
  done?: () => void;
}

export class Timeline {
  now = 0;
  /** True while `skip` runs what was waiting, when sounds and particles would only pile up. */
  skipping = false;
  private waiting: Array<{ at: number; run: () => void }> = [];
  private readonly motions = new Set<Motion>();
  private byOwner = new WeakMap<object, Channels>();

  constructor(private readonly stage: Stage) {
    stage.onFrame((ms) => {
      this.advanceTo(this.now + ms);
      return this.waiting.length > 0 || this.motions.size > 0;
    });
  }

  after(ms: number, run: () => void): void {
    const at = this.now + ms;
    const place = this.waiting.findLastIndex((other) => other.at <= at) + 1;
    this.waiting.splice(place, 0, { at, run });
    this.stage.wake();
  }

  /** Calls `apply` with 0 to 1. It takes over from the owner's earlier motion on that channel. */
  animate(
    owner: object,
    channel: string,
    ms: number,
    apply: (t: number) => void,
    done?: () => void,
  ): void {
    let channels = this.byOwner.get(owner);
    if (!channels) this.byOwner.set(owner, channels = {});
    const motion = { channels, channel, start: this.now, ms, apply, done };
    const earlier = channels[channel];
    if (earlier) Object.assign(earlier, motion);
    else this.motions.add(channels[channel] = motion);
    this.stage.wake();
  }

  isAnimating(owner: object, channel: string): boolean {
    return this.byOwner.get(owner)?.[channel] !== undefined;
  }

  /** Runs ahead by `ms` at once. */
  skip(ms: number): void {
    this.skipping = true;
    this.advanceTo(this.now + ms);
    this.skipping = false;
    this.stage.wake();
  }

  clear(): void {
    this.waiting = [];
    this.motions.clear();
    this.byOwner = new WeakMap();
    this.stage.wake();
  }

  private advanceTo(end: number): void {
    // Each cue starts at its own time, from the pose of that time, whatever the frame rate.
    while (this.waiting.length && this.waiting[0].at <= end) {
      if (this.waiting[0].at > this.now) this.moveTo(this.waiting[0].at);
      this.waiting.shift()?.run();
    }
    this.moveTo(end);
  }

  private moveTo(time: number): void {
    this.now = time;
    const finished: Motion[] = [];
    this.motions.forEach((motion) => {
      const t = Math.min(1, (time - motion.start) / motion.ms);
      motion.apply(t);
      if (t !== 1) return;
      this.motions.delete(motion);
      motion.channels[motion.channel] = undefined;
      if (motion.done) finished.push(motion);
    });
    finished.forEach((motion) => motion.done!());
  }
}
