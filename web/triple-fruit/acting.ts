// Plays Python's cues with the pieces on screen.

import type { Crack, FruitCue, Merge, Spin } from "../generated/triple-fruit/messages.ts";
import { floatText } from "../puzzle/hud.ts";
import type { Theatre } from "../puzzle/theatre.ts";
import type { Cast } from "./cast.ts";
import { burst, chips, dust, ripple } from "./effects.ts";
import type { Motions } from "./motions.ts";
import { Piece } from "./piece.ts";
import type { Plate } from "./plate.ts";
import { FOOTPRINT, pilePose, slenderness } from "./pose.ts";

/** Of the footprints that are centred at these places. */
function span(places: number[]): { middle: number; length: number } {
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return { middle: (least + most) / 2, length: most - least + 2 * FOOTPRINT };
}

export class Acting {
  private lastArranged = 0;

  constructor(
    private readonly theatre: Theatre,
    private readonly cast: Cast,
    private readonly motions: Motions,
    private readonly plate: Plate,
  ) {}

  get isSpinning(): boolean {
    return this.theatre.timeline.isAnimating(this, "spin");
  }

  /** Makes a slot of the plate the piece's home. */
  seat(piece: Piece, slot: number): Piece {
    const scale = slenderness(piece.kind);
    piece.home = () => this.plate.pose(piece.slot, scale);
    piece.slot = slot;
    return piece;
  }

  play(cue: FruitCue): void {
    const { motions, theatre: { particles, stage: { camera } } } = this;
    switch (cue.do) {
      case "fly": {
        const piece = this.piece(cue.id), from = piece.place;
        piece.rim.shown = false;
        ripple(particles, from);
        return motions.fly(this.seat(piece, cue.slot), from, cue.squash_ms, cue.ms);
      }
      case "arrange":
        if (cue.turn < this.lastArranged) return;
        this.lastArranged = cue.turn;
        return cue.ids.forEach((id, slot) => motions.slide(this.piece(id), slot, cue.ms));
      case "merge":
        return this.merge(cue);
      case "shudder":
      case "wobble":
        motions[cue.do](this.piece(cue.id));
        for (const holder of cue.holders.map((id) => this.piece(id))) {
          motions.flash(holder, 0.25);
          motions.perkUp(holder);
        }
        return;
      case "crack":
        return this.crack(cue);
      case "roll": {
        const piece = this.piece(cue.piece[0]), from = piece.place, home = pilePose(cue.piece);
        piece.home = () => home;
        return motions.roll(piece, from, cue.ms);
      }
      case "toss": {
        const piece = this.piece(cue.id), { radius } = piece.place;
        const away = { x: camera.right - 3 * radius, y: camera.top + 3 * radius };
        return motions.toss(piece, away, cue.ms);
      }
      case "spin":
        return this.spin(cue);
    }
  }

  private piece(id: number): Piece {
    return this.cast.find(id)!;
  }

  private merge({ ids, slot, points, streak, ms }: Merge): void {
    const { timeline, particles, framing } = this.theatre, { kind } = this.piece(ids[0]);
    const meeting = this.plate.pose(slot);
    meeting.y += 1.7 * meeting.radius;
    ids.forEach((id, place) => this.motions.merge(this.piece(id), meeting, place === 1, ms));
    timeline.after(ms, () => {
      if (timeline.skipping) return;
      const above = framing.toViewport({ x: meeting.x, y: meeting.y + 2 * meeting.radius });
      burst(particles, meeting, kind, streak);
      floatText(`+${points}`, above, meeting.radius * framing.unit * (1.15 + 0.12 * streak));
      for (const piece of this.cast.all) {
        if (piece.mood !== "blink") this.motions.react(piece, "happy", 550);
      }
    });
  }

  private crack({ id, left }: Crack): void {
    const rock = this.piece(id), { particles } = this.theatre;
    rock.count = left;
    chips(particles, rock.place, left ? 4 : 14);
    this.motions.shudder(rock);
    if (left) return;
    dust(particles, rock.place);
    this.motions.crumble(rock);
  }

  private spin({ moves, ms }: Spin): void {
    const { timeline } = this.theatre, homes = moves.map(([id]) => this.piece(id).home());
    const [across, up] = [span(homes.map(({ x }) => x)), span(homes.map(({ y }) => y))];
    // The whirl keeps to the pile's own shape, or a tall pile would swing off a phone's screen.
    const centre = { x: across.middle, y: up.middle }, slimness = up.length / across.length;
    const before = new Map(this.cast.all.map((piece) => [piece.id, piece]));
    for (const [id, sourceId] of moves.slice().reverse()) {
      const { home, mood, wantedShade, rim, buried } = before.get(id)!,
        source = before.get(sourceId)!;
      const resting = { ...home(), radius: source.home().radius };
      const piece = this.cast.add(
        Object.assign(new Piece(id, source.kind, () => resting), { mood, buried }),
      );
      this.motions.whirl(piece, source.place, centre, slimness, ms);
      // Every fruit is bright in the air, and shaded again as it settles.
      piece.shade = piece.wantedShade = source.shade;
      this.motions.fade(piece, 0);
      timeline.after(0.8 * ms, () => {
        piece.rim.shown = rim.shown;
        this.motions.fade(piece, wantedShade);
        this.cast.redraw(piece);
      });
    }
    timeline.animate(this, "spin", ms, () => {});
  }
}
