// What a puzzle's scene is given to work with, and what it must do in return.

import { OrthographicCamera } from "three";
import { moved, Stage } from "../shared/stage.ts";
import { Atlas, type AtlasIndex } from "./atlas.ts";
import { Framing, type Point } from "./framing.ts";
import { Particles } from "./particles.ts";
import { Timeline } from "./timeline.ts";

export class Theatre {
  /** Looks down -z at everything from z = -100 to 100. */
  readonly stage = new Stage(new OrthographicCamera(0, 1, 1, 0, 0, 200));
  readonly timeline = new Timeline(this.stage);
  readonly framing = new Framing(this.stage);
  readonly atlas: Atlas;
  readonly particles: Particles;

  constructor(index: AtlasIndex) {
    this.stage.camera.position.z = 100;
    moved(this.stage.camera);
    this.atlas = new Atlas(index);
    this.particles = new Particles(this.stage, this.atlas);
  }
}

/** A place in the world where a press picks a piece that is `size` across. */
export interface Spot extends Point {
  id: number;
  size: number;
}

export interface PuzzleScene<Board, Cue> {
  /** Whether presses count while a move is still being shown. */
  readonly takesPressesWhileBusy: boolean;
  /** A level begins, or resumes. `entrance` is false for the page's first, which is just there. */
  open(board: Board, entrance: boolean): void;
  /** Every cue was dropped: show this board instead, from wherever the pieces are. */
  cut(board: Board): void;
  /** Cues are about to lead to this board: show whatever must not wait for them. */
  follow?(board: Board): void;
  /** The cues have led here: bring up to date whatever they do not cover. */
  rest(board: Board): void;
  play(cue: Cue): void;
  /** Called now and then for a few seconds after input: blink or glance. */
  fidget(): void;
  /** The piece under a point of the viewport. */
  pick(point: Point, board: Board): number | null;
  /** The pieces that the keyboard's cursor and a hint can point at. */
  spots(board: Board): Spot[];
  /** This game's fields of `window.triboom.inspect()`. */
  inspect(board: Board): object;
}
