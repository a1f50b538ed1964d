// The camera. It looks straight down the lane through a shifted lens, so the target's plane is
// always parallel to the screen: a picture is a true square wherever the camera moves.

import { PerspectiveCamera } from "three";
import lane from "../generated/boom-portrait/lane.json" with { type: "json" };
import { element } from "../shared/page.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Screen pixels that the lane may use. `far` and `near` are half widths about `centre`. */
interface Room {
  centre: number;
  far: number;
  near: number;
  top: number;
  bottom: number;
}

const GAP = 10;
const CRAMPED = 19; // pixels to a unit, below which a bigger target matters more than a centred one
const SWAY = 0.16; // how much of the thrower's travel the camera shares
const LENGTH = lane.THROWER_Z - lane.TARGET_Z;
const RANGE_HALF_WIDTH = lane.TARGET_X_LIMIT + lane.FRAME_SIZE / 2 + 0.1;
const RANGE_HEIGHT = lane.TARGET_HIGHEST + lane.FRAME_SIZE / 2 + 0.2;
const THROWER_REACH = lane.AIM_LIMIT + lane.THROWER_RADIUS / 2; // sway brings in the rest
// How many times larger the front of the lane looks than the target's end.
const FLATTEST = 1.15, DEEPEST = 2.1;
const TALLEST = 0.62; // the share of the room's height that the targets may take
const STEEPEST = 0.62; // the camera's height over its distance

const scaleIn = ({ far, near, top, bottom }: Room) =>
  Math.min(
    far / RANGE_HALF_WIDTH,
    near / THROWER_REACH / FLATTEST,
    TALLEST * (bottom - top) / RANGE_HEIGHT,
  );

/** Centred on the screen, beside the panel or below it; off centre only as a last resort. */
function findRoom(width: number): Room {
  const [panel, tools, footer] = ["#panel", "#tools", "#footer"].map((part) =>
    element(part).getBoundingClientRect()
  );
  const half = width / 2, bottom = footer.top - GAP, right = footer.right;
  const near = Math.min(half, Math.min(half - footer.left, right - half) + GAP);
  const far = half - panel.right - GAP, isUnderTools = tools.left < half + far;
  const top = Math.max(bottom * 0.1, isUnderTools ? tools.bottom + GAP : 0);
  const spare = (right - panel.right - GAP) / 2;
  const centred = { centre: half, far, near, top, bottom };
  const below = { centre: half, far: near, near, top: panel.bottom + GAP, bottom };
  const aside = { centre: right - spare, far: spare, near: spare, top: tools.bottom + GAP, bottom };
  const best = scaleIn(centred) > 0.9 * scaleIn(below) ? centred : below;
  return scaleIn(best) < Math.min(scaleIn(aside), CRAMPED) ? aside : best;
}

export class Lens {
  readonly camera = new PerspectiveCamera();
  private width = 1;
  private height = 1;
  /** Pixels to a world unit in the target's plane, and where that plane's origin is on screen. */
  private scale = 1;
  private originX = 0;
  private originY = 0;

  fit(canvas: HTMLElement): void {
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    const room = findRoom(this.width), scale = Math.max(scaleIn(room), 4);
    const depth = Math.max(FLATTEST, Math.min(room.near / THROWER_REACH / scale, DEEPEST));
    const distance = LENGTH * depth / (depth - 1);
    const forFloor = Math.max(room.bottom - room.top - (RANGE_HEIGHT + 0.5) * scale, scale);
    const eye = Math.min(forFloor / scale / (depth - 1), STEEPEST * distance);
    const unused = forFloor - eye * scale * (depth - 1);
    this.scale = scale;
    this.originX = room.centre;
    this.originY = room.top + unused / 2 + RANGE_HEIGHT * scale;
    this.camera.position.set(this.camera.position.x, eye, lane.TARGET_Z + distance);
    this.project();
  }

  follow(thrower: number): void {
    if (this.camera.position.x === thrower * SWAY) return;
    this.camera.position.x = thrower * SWAY;
    this.project();
  }

  /** Where a square in the target's plane lies on screen, in CSS pixels. */
  box(x: number, y: number, side: number): Box {
    const { originX, originY, scale } = this, width = side * scale;
    return {
      x: originX + x * scale - width / 2,
      y: originY - y * scale - width / 2,
      width,
      height: width,
    };
  }

  private project(): void {
    const { position, projectionMatrix, matrixWorld, matrixWorldInverse } = this.camera;
    const distance = position.z - lane.TARGET_Z;
    const across = (pixel: number) => ((pixel - this.originX) / this.scale - position.x) / distance;
    const up = (pixel: number) => ((this.originY - pixel) / this.scale - position.y) / distance;
    projectionMatrix.makePerspective(across(0), across(this.width), up(0), up(this.height), 1, 200);
    matrixWorld.setPosition(position); // it never turns, so its inverse is no more than this
    matrixWorldInverse.setPosition(-position.x, -position.y, -position.z);
  }
}
