// How pieces move. For a player who wants stillness they are simply there, and only light changes.

import type { Point } from "../puzzle/framing.ts";
import { ease, mix, type Timeline } from "../puzzle/timeline.ts";
import { wantsStillness } from "../shared/page.ts";
import type { Cast } from "./cast.ts";
import type { Expression, Piece } from "./piece.ts";
import { between, FLIGHT_Z, type Pose } from "./pose.ts";

type Path = (from: Pose, home: Pose, t: number) => Pose;

const TURN = 2 * Math.PI;
const hump = (t: number) => Math.sin(t * Math.PI);

export class Motions {
  private flights = 0;

  constructor(private readonly timeline: Timeline, private readonly cast: Cast) {}

  /** Squashes on the spot, then stretches as it leaps to its home. */
  fly(piece: Piece, from: Pose, squashMs: number, ms: number): void {
    const z = this.airspace(), whole = squashMs + ms, leap = squashMs / whole;
    const flight = (t: number) => Math.max(0, t - leap) / (1 - leap);
    this.travel(piece, from, whole, (from, home, time) => {
      const t = flight(time), pose = between(from, home, ease.inOut(t));
      pose.y = mix(from.y, home.y, t * (1.9 * t - 0.9)); // up a little, then down
      pose.radius *= 1 + 0.22 * hump(time);
      pose.turn += Math.sign(from.x - home.x) * 0.5 * hump(t);
      return { ...pose, z };
    }, () => this.land(piece));
    this.disturb(piece, "squash", whole, (t) => {
      return t < leap ? 0.3 * ease.out(t / leap) : mix(0.3, -0.22, Math.min(1, 5 * flight(t)));
    });
    this.react(piece, "happy", whole);
  }

  roll(piece: Piece, from: Pose, ms: number): void {
    const z = this.airspace();
    this.travel(piece, from, ms, (from, home, t) => {
      const pose = between(from, home, ease.out(t));
      pose.y += 1.4 * home.radius * hump(t);
      pose.turn += (home.x > from.x ? -2 : 2) * TURN * ease.out(t);
      return { ...pose, z };
    }, () => this.land(piece));
    this.react(piece, "happy", ms);
  }

  /** Once around `centre`, on an oval that is `slimness` times as tall as it is wide. */
  whirl(piece: Piece, from: Pose, centre: Point, slimness: number, ms: number): void {
    this.travel(piece, from, ms, (from, home, t) => {
      const pose = between(from, home, ease.inOut(t)), angle = -TURN * ease.inOut(t);
      const x = pose.x - centre.x, y = (pose.y - centre.y) / slimness;
      pose.x = centre.x + x * Math.cos(angle) - y * Math.sin(angle);
      pose.y = centre.y + slimness * (x * Math.sin(angle) + y * Math.cos(angle));
      pose.radius *= 1 - 0.2 * hump(t);
      pose.turn += angle;
      return pose;
    }, () => this.land(piece));
    this.react(piece, "happy", ms);
  }

  glide(piece: Piece, from: Pose): void {
    const z = this.airspace();
    this.travel(piece, from, 200, (from, home, t) => ({ ...between(from, home, ease.out(t)), z }));
  }

  /** Hops to `meeting` and is gone. The one in `front` swells as the others join it. */
  merge(piece: Piece, meeting: Point, front: boolean, ms: number): void {
    const z = this.airspace() + (front ? 1000 : 0);
    this.leave(piece, ms, (from, _, t) => ({
      ...from,
      x: mix(from.x, meeting.x, t * t * (2.6 * t - 1.6)), // apart, then together
      y: mix(from.y, meeting.y, ease.out(t)),
      z,
      radius: from.radius * (1 + (front ? 0.45 : 0.1) * t),
    }));
    this.react(piece, "happy", ms);
    this.animate(piece, "flash", ms, (t) => piece.extra.flash = 0.4 * t ** 3);
  }

  toss(piece: Piece, to: Point, ms: number): void {
    const z = this.airspace();
    this.leave(piece, ms, (from, _, t) => ({
      ...from,
      x: mix(from.x, to.x, t),
      y: mix(from.y, to.y, ease.in(t)),
      z,
      radius: from.radius * (1 + t),
      turn: from.turn - 2 * TURN * t,
    }));
  }

  crumble(piece: Piece): void {
    this.leave(piece, 160, (from, _, t) => ({ ...from, radius: from.radius * (1 - t ** 3) }));
  }

  slide(piece: Piece, slot: number, ms: number): void {
    const from = wantsStillness() ? slot : piece.slot;
    this.animate(piece, "slot", ms, (t) => piece.slot = mix(from, slot, ease.inOut(t)));
    const lean = 0.2 * Math.sign(from - slot);
    if (lean) this.disturb(piece, "sway", 2 * ms, (t) => lean * hump(t));
  }

  popUp(piece: Piece, delay = 0): void {
    const ms = 240 + delay;
    this.disturb(piece, "swell", ms, (t) => ease.overshoot(Math.max(0, t * ms - delay) / 240) - 1);
  }

  /** A little jump for joy, or for attention. */
  hop(piece: Piece, times = 1): void {
    this.disturb(piece, "lift", 300 * times, (t) => 0.2 * Math.abs(hump(t * times)));
  }

  perkUp(piece: Piece): void {
    this.disturb(piece, "swell", 300, (t) => 0.2 * ease.ring(t, 2));
  }

  wobble(piece: Piece): void {
    this.disturb(piece, "sway", 420, (t) => 0.35 * ease.ring(t, 5));
    this.react(piece, "worried", 600);
  }

  shudder(piece: Piece): void {
    this.disturb(piece, "shift", 340, (t) => 0.14 * ease.ring(t, 9));
    this.flash(piece, 0.15);
  }

  glance(piece: Piece): void {
    const way = Math.random() < 0.5 ? -0.3 : 0.3;
    this.disturb(piece, "glance", 700, (t) => way * ease.inOut(Math.min(1, 4 * t, 4 - 4 * t)));
  }

  flash(piece: Piece, strength: number): void {
    this.animate(piece, "flash", 520, (t) => piece.extra.flash = strength * (1 - ease.in(t)));
  }

  react(piece: Piece, expression: Expression, ms: number): void {
    const wear = (reaction?: Expression) => {
      piece.reaction = reaction;
      this.cast.redraw(piece);
    };
    wear(expression);
    this.timeline.animate(piece, "reaction", ms, () => {}, wear); // nothing to redraw meanwhile
  }

  fade(piece: Piece, shade: number): void {
    if (piece.wantedShade === shade) return;
    const from = piece.shade;
    piece.wantedShade = shade;
    this.animate(piece, "shade", 160, (t) => piece.shade = mix(from, shade, ease.out(t)));
  }

  private land(piece: Piece): void {
    this.disturb(piece, "squash", 280, (t) => 0.42 * ease.ring(t, 2.5));
  }

  /** A depth above everything at rest, and apart from the last few fliers'. */
  private airspace(): number {
    return FLIGHT_Z + this.flights++ % 12 * 200;
  }

  private leave(piece: Piece, ms: number, path: Path): void {
    this.travel(piece, piece.place, ms, path, () => this.cast.remove(piece));
  }

  private travel(piece: Piece, from: Pose, ms: number, path: Path, done?: () => void): void {
    const still = wantsStillness();
    const start = { ...from, turn: from.turn - TURN * Math.round(from.turn / TURN) };
    this.animate(piece, "journey", ms, (t) => {
      piece.journey = t < 1 && !still ? (home) => path(start, home, t) : undefined;
    }, done);
  }

  private disturb(
    piece: Piece,
    what: keyof Piece["extra"],
    ms: number,
    amount: (t: number) => number,
  ): void {
    if (wantsStillness()) return;
    this.animate(piece, what, ms, (t) => piece.extra[what] = t < 1 ? amount(t) : 0);
  }

  private animate(
    piece: Piece,
    channel: string,
    ms: number,
    change: (t: number) => void,
    done?: () => void,
  ): void {
    const apply = (t: number) => (change(t), this.cast.redraw(piece));
    apply(0);
    this.timeline.animate(piece, channel, ms, apply, done);
  }
}
