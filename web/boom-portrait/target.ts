// The framed picture on its stand.

import { BoxGeometry, CylinderGeometry, MathUtils, type Object3D, Vector2 } from "three";
import lane from "../generated/boom-portrait/lane.json" with { type: "json" };
import { wantsStillness } from "../shared/page.ts";
import { moved } from "../shared/stage.ts";
import type { Lens } from "./lens.ts";
import { Picture } from "./picture.ts";
import type { Colour, Smudges } from "./smudges.ts";
import type { Solids } from "./solids.ts";

const THICKNESS = 0.24, BEVEL = 0.07;
const STAND_Z = lane.TARGET_Z - 0.2;
const POP_MS = 260, FLASH_MS = 480;
const GLIDE_MS = [700, lane.RESPAWN * 1000 - 60] as const; // the bare stand goes on ahead
const FIRE: Colour = [1, 0.5, 0.12], WHITE_HEAT: Colour = [1, 0.88, 0.5];

/** A box with rounded edges, just behind the picture. Three.js's own takes far longer to make. */
function slab(): BoxGeometry {
  const box = new BoxGeometry(3, 3, 3, 3, 3, 3);
  const places = box.attributes.position.array, normals = box.attributes.normal.array;
  const sizes = [lane.FRAME_SIZE, lane.FRAME_SIZE, THICKNESS];
  for (let at = 0; at < places.length; at += 3) {
    const outward = [0, 1, 2].map((axis) => Math.trunc(places[at + axis]));
    const length = Math.hypot(...outward);
    sizes.forEach((size, axis) => {
      const normal = normals[at + axis] = outward[axis] / length;
      places[at + axis] = Math.sign(places[at + axis]) * (size / 2 - BEVEL) + normal * BEVEL;
    });
    places[at + 2] -= THICKNESS / 2 + 0.03;
  }
  return box;
}

export class Target {
  readonly picture = new Picture();
  readonly place = new Vector2();
  visible = true;
  private readonly next = new Vector2();
  private readonly frame: Object3D;
  private readonly pole: Object3D;
  private readonly foot: Object3D;
  private ms = Infinity; // since it last appeared or exploded
  private isNew = true;

  constructor(private readonly lens: Lens, solids: Solids) {
    this.frame = solids.add(slab(), 0xe8ecf2, { gloss: 0.1, glow: 0.1 });
    const steel = (shape: CylinderGeometry) =>
      solids.add(shape, 0x9aa5b8, { metal: 0.8, gloss: 0.2 });
    this.pole = steel(new CylinderGeometry(0.15, 0.15, 1, 16).translate(0, 0.5, 0));
    this.foot = steel(new CylinderGeometry(0.6, 0.72, 0.14, 32).translate(0, 0.07, 0));
    this.picture.mesh.renderOrder = 1;
  }

  appear(x: number, y: number): void {
    this.next.copy(this.place.set(x, y));
    this.visible = true;
    this.ms = this.isNew || wantsStillness() ? Infinity : 0;
    this.isNew = false;
  }

  explode(nextX: number, nextY: number): void {
    this.next.set(nextX, nextY);
    this.visible = false;
    this.ms = 0;
  }

  /** Says whether it is still popping up. */
  move(ms: number, smudges: Smudges): boolean {
    this.ms += ms;
    const { place: { x, y }, next, visible } = this, isLively = !wantsStillness();
    const glide = isLively ? MathUtils.smoothstep(this.ms, ...GLIDE_MS) : 0;
    const standX = MathUtils.lerp(x, next.x, glide);
    const standHeight = MathUtils.lerp(y, next.y, glide) - lane.FRAME_SIZE / 2 + 0.05;
    this.foot.position.set(standX, 0, STAND_Z);
    this.pole.position.copy(this.foot.position);
    this.pole.scale.y = standHeight;
    smudges.sphereShadow(standX, 0.15, STAND_Z, 0.75);
    smudges.boardShadow(standX, standHeight / 2, STAND_Z, 0.5, standHeight * 1.3, 0.6);

    this.frame.visible = this.picture.mesh.visible = visible;
    if (!visible) {
      if (isLively && this.ms < FLASH_MS) this.flash(this.ms / FLASH_MS, smudges);
      return false;
    }
    const left = 1 - Math.min(this.ms / POP_MS, 1), size = 1 + left * left * (1.5 - 2.2 * left);
    const side = lane.FRAME_SIZE * size, centre = y + (side - lane.FRAME_SIZE) / 2;
    for (const part of [this.frame, this.picture.mesh]) {
      part.position.set(x, centre, lane.TARGET_Z);
      part.scale.setScalar(size);
    }
    moved(this.picture.mesh);
    smudges.boardShadow(x, centre, STAND_Z, side * 1.16, side * 1.2, 0.36);
    const box = this.lens.box(x, centre, lane.PICTURE_SIZE * size);
    this.picture.place(box);
    return left > 0;
  }

  private flash(spent: number, smudges: Smudges): void {
    const { x, y } = this.place, left = 1 - spent, grown = 1 - left ** 3;
    smudges.disc(x, 0, lane.TARGET_Z, 7, FIRE, 0.4 * left);
    smudges.disc(x, y, lane.TARGET_Z - 1, 3.6 + 3 * grown, FIRE, left * left);
    smudges.disc(x, y, lane.TARGET_Z - 1, 3.4 * left, WHITE_HEAT, Math.min(1, 1.5 * left), 0.85);
  }
}
