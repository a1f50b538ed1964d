// Where a piece is and how it is turned. Lengths are Python's: a footprint is 100 across.

import { Euler, type Matrix4, Vector3 } from "three";
import atlas from "../generated/triple-fruit/atlas.json" with { type: "json" };
import type { Piece as PieceData } from "../generated/triple-fruit/messages.ts";
import type { Point } from "../puzzle/framing.ts";
import { mix } from "../puzzle/timeline.ts";

export const FOOTPRINT = 50;
/** No model fills its ball, so each is drawn large enough to overlap what its footprint does. */
const RADII: Record<string, number> = atlas.radii;
export const LARGEST_RADIUS = Math.max(...Object.values(RADII));
const LEAST_RADIUS = Math.min(...Object.values(RADII));
export const LAYER_DEPTH = 2 * LARGEST_RADIUS + 10;
export const PLATE_Z = 4000;
export const FLIGHT_Z = 5000;
export const CAMERA_Z = 9000;

export interface Pose extends Point {
  z: number;
  radius: number;
  /** Radians about x, y and z. */
  nod: number;
  glance: number;
  turn: number;
}

/** From -1 to 1, and always the same for a piece, so that a redraw keeps its tilt. */
export function quirk(id: number, trait: number): number {
  const mixed = Math.imul(id * 8 + trait + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 31;
}

export function pilePose([id, kind, x, y, layer]: PieceData): Pose {
  const nod = 0.24 * quirk(id, 0), glance = 0.26 * quirk(id, 1), turn = 0.5 * quirk(id, 2);
  return { x, y, z: layer * LAYER_DEPTH, radius: RADII[kind], nod, glance, turn };
}

/** How much further a piece reaches than a round one of its bulk. */
export function slenderness(kind: string): number {
  return Math.sqrt(RADII[kind] / LEAST_RADIUS);
}

export function between(from: Pose, to: Pose, t: number): Pose {
  return {
    x: mix(from.x, to.x, t),
    y: mix(from.y, to.y, t),
    z: mix(from.z, to.z, t),
    radius: mix(from.radius, to.radius, t),
    nod: mix(from.nod, to.nod, t),
    glance: mix(from.glance, to.glance, t),
    turn: mix(from.turn, to.turn, t),
  };
}

const angles = new Euler(), size = new Vector3();

/** `squash` above zero makes the piece wider and flatter, standing on its base. */
export function poseMatrix(matrix: Matrix4, pose: Pose, squash = 0): Matrix4 {
  const { x, y, z, radius, nod, glance, turn } = pose;
  return matrix.makeRotationFromEuler(angles.set(nod, glance, turn, "ZYX"))
    .scale(size.set((1 + 0.7 * squash) * radius, (1 - squash) * radius, radius))
    .setPosition(x, y - 0.8 * squash * radius, z);
}
