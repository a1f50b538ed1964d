// Triple Fruit's scene: keeps the pieces on screen in step with Python's board.

import type { Board, FruitCue } from "../generated/triple-fruit/messages.ts";
import type { Bounds, Point } from "../puzzle/framing.ts";
import type { PuzzleScene, Spot, Theatre } from "../puzzle/theatre.ts";
import { element } from "../shared/page.ts";
import { moved } from "../shared/stage.ts";
import { Acting } from "./acting.ts";
import { Cast } from "./cast.ts";
import { looksOn } from "./looks.ts";
import type { Models } from "./models.ts";
import { Motions } from "./motions.ts";
import { Picker } from "./picking.ts";
import { Piece } from "./piece.ts";
import { Plate } from "./plate.ts";
import { CAMERA_Z, FOOTPRINT, LAYER_DEPTH, pilePose } from "./pose.ts";

const MARGIN = 24; // for the rims, and for what is drawn beyond a footprint
const CLOTH_BORDER = 22; // beyond the margin, where there is height to spare
const LEAST_VIEW = 0.04; // of the screen's height; the cloth covers any less, which would be bare grass
const LEAST_SIDE = 400; // so that a handful of fruit is not drawn huge

export class FruitScene implements PuzzleScene<Board, FruitCue> {
  readonly takesPressesWhileBusy = true;
  private readonly cast: Cast;
  private readonly motions: Motions;
  private readonly plate: Plate;
  private readonly acting: Acting;
  private readonly picker: Picker;
  private frame: Bounds = { left: 0, right: 1, bottom: 0, top: 1 };

  constructor(private readonly theatre: Theatre, models: Models) {
    const { stage, timeline, framing } = theatre;
    // The pieces are solid balls in layers, which need more depth than the stage starts with.
    stage.camera.position.z = CAMERA_Z;
    stage.camera.far = CAMERA_Z + LAYER_DEPTH;
    moved(stage.camera);
    this.cast = new Cast(theatre, models);
    this.motions = new Motions(timeline, this.cast);
    this.plate = new Plate(framing);
    this.acting = new Acting(theatre, this.cast, this.motions, this.plate);
    this.picker = new Picker(models);
    stage.onResize(() => this.layOut());
  }

  open(board: Board, entrance: boolean): void {
    const [left, bottom, right, top] = board.bounds;
    const [wider, taller] = [right - left, top - bottom]
      .map((side) => MARGIN + Math.max(0, LEAST_SIDE - side) / 2);
    this.frame = {
      left: left - wider,
      right: right + wider,
      bottom: bottom - taller,
      top: top + taller,
    };
    this.layOut();
    this.recast(board);
    if (!entrance) return;
    for (const [id, , , , layer] of board.pieces) {
      this.motions.popUp(this.cast.find(id)!, 260 * layer / board.layers + id % 5 * 12);
    }
  }

  cut(board: Board): void {
    const before = new Map(this.cast.all.map((piece) => [piece.id, piece]));
    this.recast(board);
    for (const piece of this.cast.all) {
      const was = before.get(piece.id), { x, y } = piece.place;
      if (was?.kind !== piece.kind) this.motions.popUp(piece);
      else if (was.place.x !== x || was.place.y !== y) this.motions.glide(piece, was.place);
    }
  }

  follow(board: Board): void {
    this.plate.show(board);
    if (!this.acting.isSpinning) this.freshen(board);
    // A number already shown waits for its cue.
    this.number(board.cracks.filter(([id]) => !this.cast.find(id)!.count));
    if (board.prompt) board.plate.forEach(([id]) => this.motions.hop(this.cast.find(id)!, 3));
  }

  rest(board: Board): void {
    this.freshen(board);
    this.number(board.cracks);
  }

  play(cue: FruitCue): void {
    this.acting.play(cue);
  }

  fidget(): void {
    const { all } = this.cast, awake = all.filter(({ mood }) => mood !== "blink");
    if (all.some(({ reaction }) => reaction)) return;
    const anyone = () => awake[Math.floor(Math.random() * awake.length)];
    // Each blinks every few seconds, however few they are.
    if (Math.random() < awake.length / 10) this.motions.react(anyone(), "blink", 150);
    if (Math.random() < Math.min(0.4, awake.length / 15)) this.motions.glance(anyone());
  }

  pick(point: Point, { pieces, free, plate, prompt }: Board): number | null {
    const raycaster = this.theatre.framing.rayThrough(point);
    const slot = prompt ? this.plate.slotAt(raycaster.ray.origin) : -1;
    if (slot >= 0) return plate[slot]?.[0] ?? null;
    // While the pile spins, nothing is where a press would look for it.
    return this.acting.isSpinning ? null : this.picker.pick(raycaster, pieces, free);
  }

  spots({ pieces, free, plate, prompt }: Board): Spot[] {
    if (prompt) {
      return plate.map(([id], slot) => {
        const { x, y, radius } = this.plate.pose(slot);
        return { id, x, y, size: 2 * radius };
      });
    }
    return pieces.filter(([id]) => free.includes(id))
      .map(([id, , x, y]) => ({ id, x, y, size: 2.3 * FOOTPRINT }));
  }

  inspect(board: Board): object {
    const { framing } = this.theatre;
    const { pieces, free, plate, rotates, rolls, prompt } = board, { isSpinning } = this.acting;
    return {
      pieces: pieces.map((piece) => {
        const [id, kind] = piece, aim = isSpinning ? null : this.picker.aim(piece, board);
        return {
          id,
          kind: kind === "cracked" ? "rock" : kind,
          free: free.includes(id),
          crumbles_in: this.cast.find(id)!.count || null,
          ...aim ? framing.toViewport(aim) : { x: null, y: null },
        };
      }),
      plate: plate.map(([, kind]) => kind),
      slots: this.plate.slots.map((slot) => framing.toViewport(slot)),
      rotates,
      rolls,
      choosing: prompt !== "",
    };
  }

  /** The pile lies near the thumb, and the cloth and the horizon reach up to just behind it. */
  private layOut(): void {
    const { framing } = this.theatre, { left, right, bottom, top } = this.frame;
    const area = framing.area.getBoundingClientRect();
    const spare = Math.max(0, area.height * (right - left) / (area.width || 1) - (top - bottom));
    const border = Math.min(spare / 2, CLOTH_BORDER);
    framing.fit({ left, right, bottom: bottom - border, top: top + spare - border });
    const behind = framing.toViewport({ x: 0, y: top + border / 2 }).y;
    const hasView = behind - area.top >= LEAST_VIEW * framing.canvasBox.height;
    const farEdge = Math.round(hasView ? behind : area.top);
    this.plate.measure();
    const { style } = element("#backdrop");
    style.setProperty("--cloth-edge", `${farEdge}px`);
    style.setProperty("--headroom", `${farEdge - area.top}px`);
    framing.area.style.setProperty("--cloth-depth", `${area.bottom - farEdge}px`);
    for (const piece of this.cast.all) this.cast.redraw(piece);
  }

  /** Replaces every piece with one at rest where the board has it. */
  private recast(board: Board): void {
    for (const piece of this.cast.all) this.cast.remove(piece);
    // Nearest first, so that the depth test spares the shading of what lies behind.
    for (const data of board.pieces.slice().reverse()) {
      const home = pilePose(data);
      this.cast.add(new Piece(data[0], data[1], () => home));
    }
    board.plate.forEach(([id, kind], slot) => {
      this.acting.seat(this.cast.add(new Piece(id, kind, () => this.plate.pose(slot))), slot);
    });
    this.plate.show(board);
    for (const { id, mood, shade, rimmed, buried } of looksOn(board)) {
      const piece = Object.assign(this.cast.find(id)!, { mood, buried, shade, wantedShade: shade });
      piece.rim.shown = rimmed;
    }
    this.number(board.cracks);
  }

  private freshen(board: Board): void {
    for (const { id, mood, shade, rimmed, buried } of looksOn(board)) {
      const piece = this.cast.find(id)!;
      if (piece.mood === "blink" && mood !== "blink") this.motions.perkUp(piece);
      if (piece.mood !== mood || piece.rim.shown !== rimmed || piece.buried !== buried) {
        this.cast.redraw(piece);
      }
      piece.mood = mood;
      piece.buried = buried;
      piece.rim.shown = rimmed;
      this.motions.fade(piece, shade);
    }
  }

  private number(cracks: Board["cracks"]): void {
    for (const [id, count] of cracks) {
      this.cast.redraw(Object.assign(this.cast.find(id)!, { count }));
    }
  }
}
