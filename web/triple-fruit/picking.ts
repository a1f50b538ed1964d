// Which piece of the pile a press means. It asks where pieces rest, so no flier is in the way.

import { type BufferGeometry, Matrix4, Ray, Raycaster, Vector3 } from "three";
import type { Board, Piece as PieceData } from "../generated/triple-fruit/messages.ts";
import type { Point } from "../puzzle/framing.ts";
import type { Models } from "./models.ts";
import { CAMERA_Z, FOOTPRINT, LARGEST_RADIUS, pilePose, poseMatrix } from "./pose.ts";

/** A press on bare ground this near to a free piece's centre was meant for it. */
const REACH = Math.max(1.3 * FOOTPRINT, LARGEST_RADIUS);
/** Any piece hides what lies this near to its centre. */
const CORE = 0.7 * FOOTPRINT;

// Places to try on a covered piece, spread evenly by the golden angle.
const SAMPLES = Array.from({ length: 48 }, (_, index) => {
  const out = 0.95 * FOOTPRINT * Math.sqrt(index / 47), angle = 2.4 * index;
  return { x: out * Math.cos(angle), y: out * Math.sin(angle) };
});
const TRIES = 10;
const SLIPS = [[0, 0], [2, 2], [-2, 2], [2, -2], [-2, -2]]; // a touch is rounded to a pixel

const distance = (piece: PieceData, to: Point) =>
  Math.sqrt((piece[2] - to.x) ** 2 + (piece[3] - to.y) ** 2);

/** A triangle, and the square of a radius about its first corner that holds all of it. */
type Facet = [Vector3, Vector3, Vector3, number];

function facetsOf({ index, attributes: { position } }: BufferGeometry): Facet[] {
  const corner = (place: number) => new Vector3().fromBufferAttribute(position, index!.getX(place));
  return Array.from({ length: index!.count / 3 }, (_, facet) => {
    const [a, b, c] = [corner(3 * facet), corner(3 * facet + 1), corner(3 * facet + 2)];
    return [a, b, c, Math.max(a.distanceToSquared(b), a.distanceToSquared(c))];
  });
}

const toModel = new Matrix4(), inModel = new Ray(), hit = new Vector3();

export class Picker {
  private readonly facets = new Map<string, Facet[]>();
  private readonly probe = new Raycaster(new Vector3(), new Vector3(0, 0, -1));
  private readonly aims = new Map<number, { surroundings: string; aim: Point | null }>();

  constructor(private readonly models: Models) {}

  /** A free piece has its whole footprint; any other has just what is drawn of it. */
  pick(raycaster: Raycaster, pieces: PieceData[], free: number[]): number | null {
    const at = raycaster.ray.origin;
    const near = pieces.filter((piece) => distance(piece, at) < REACH);
    const [nearestFree] = near.filter(([id]) => free.includes(id))
      .sort((one, other) => distance(one, at) - distance(other, at));
    if (nearestFree && distance(nearestFree, at) <= FOOTPRINT) return nearestFree[0];
    const topmost = near.sort((one, other) => other[4] - one[4])
      .find((piece) => this.isHit(piece, raycaster));
    return (topmost ?? nearestFree)?.[0] ?? null;
  }

  /** A place in the world where a press picks this piece, unless no more than a sliver shows. */
  aim(piece: PieceData, { pieces, free }: Board): Point | null {
    const [id, , x, y, layer] = piece, centre = { x, y };
    if (free.includes(id)) return centre;
    const rivals = pieces.filter((other) =>
      distance(other, centre) < FOOTPRINT + REACH && (other[4] > layer || free.includes(other[0]))
    );
    // The search is slow, and a move changes the surroundings of only a few pieces.
    const surroundings = String([piece, rivals, rivals.map(([id]) => free.includes(id))]);
    if (this.aims.get(id)?.surroundings !== surroundings) {
      this.aims.set(id, { surroundings, aim: this.search(piece, rivals, free) });
    }
    return this.aims.get(id)!.aim;
  }

  private search(piece: PieceData, rivals: PieceData[], free: number[]): Point | null {
    const [id, , x, y] = piece, pieces = [piece, ...rivals];
    const ranked = SAMPLES.map((offset, outward) => {
      const at = { x: x + offset.x, y: y + offset.y };
      const room = Math.min(REACH, ...rivals.map((rival) => distance(rival, at)));
      return { at, room, promise: room - outward / 4 };
    }).filter(({ room }) => room > CORE).sort((one, other) => other.promise - one.promise);
    return ranked.slice(0, TRIES).find(({ at }) =>
      SLIPS.every(([right, up]) => {
        this.probe.ray.origin.set(at.x + right, at.y + up, CAMERA_Z);
        return this.pick(this.probe, pieces, free) === id;
      })
    )?.at ?? null;
  }

  /** Mesh.raycast would describe every hit on every triangle, which is far slower. */
  private isHit(piece: PieceData, { ray }: Raycaster): boolean {
    const kind = piece[1];
    if (!this.facets.has(kind)) this.facets.set(kind, facetsOf(this.models(kind)));
    inModel.copy(ray).applyMatrix4(poseMatrix(toModel, pilePose(piece)).invert());
    return this.facets.get(kind)!.some((facet) =>
      inModel.distanceSqToPoint(facet[0]) <= facet[3] &&
      inModel.intersectTriangle(facet[0], facet[1], facet[2], true, hit) !== null
    );
  }
}
