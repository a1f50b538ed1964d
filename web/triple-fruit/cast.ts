// Every piece on screen, drawn with one call for each kind, one for shadows and one for numbers.

import { CircleGeometry, Matrix4, PlaneGeometry, ShaderMaterial } from "three";
import type { Atlas } from "../puzzle/atlas.ts";
import type { Theatre } from "../puzzle/theatre.ts";
import { Batch } from "./batch.ts";
import { EXPRESSIONS, type Models, toonMaterial } from "./models.ts";
import type { Piece } from "./piece.ts";
import { FLIGHT_Z, PLATE_Z, type Pose, poseMatrix, slenderness } from "./pose.ts";

const SHADOW = -1; // in place of an atlas cell
const RIM = 0.17; // of a piece's radius, outline included
const matrix = new Matrix4();

/** A flat picture from the atlas, or a soft shadow. `look` is the cell and the opacity. */
function decalMaterial(atlas: Atlas): ShaderMaterial {
  const varyings = "varying vec4 place; varying vec2 decal;";
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { atlas: { value: atlas.texture } },
    vertexShader: `
      attribute vec4 look;
      ${varyings}
      ${atlas.glsl}
      void main() {
        place = vec4(position.xy, cellOrigin(look.x) + (position.xy * vec2(0.5, -0.5) + 0.5) * CELL);
        decal = look.xy;
        gl_Position = projectionMatrix * viewMatrix * instanceMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      uniform sampler2D atlas;
      ${varyings}
      void main() {
        if (decal.x < 0.0) {
          float depth = 1.0 - smoothstep(0.25, 1.0, dot(place.xy, place.xy));
          gl_FragColor = vec4(0.42, 0.05, 0.24, depth * depth * decal.y);
        } else {
          gl_FragColor = linearToOutputTexel(textureLod(atlas, place.zw, 1.0));
        }
      }`,
  });
}

/** A decal's half width and height, and its offset from the piece, all in the piece's radii. */
const SHADOW_IN_PILE = { wide: 1.08, tall: 1.08, right: 0.04, up: -0.2, nearer: -1 };
const SHADOW_UNDERFOOT = { wide: 0.95, tall: 0.42, right: 0, up: -0.72, nearer: -1 };
const NUMBER = { wide: 0.46, tall: 0.46, right: 0, up: 0, nearer: 1 };

function decalMatrix({ x, y, z }: Pose, radius: number, placing: typeof NUMBER): Matrix4 {
  const { wide, tall, right, up, nearer } = placing;
  return matrix.makeScale(wide * radius, tall * radius, 1)
    .setPosition(x + right * radius, y + up * radius, z + nearer * radius);
}

export class Cast {
  private readonly byId = new Map<number, Piece>();
  private readonly changed = new Set<Piece>();
  private readonly bodies = new Map<string, Batch>();
  private readonly toon: ShaderMaterial;
  private readonly shadows: Batch;
  private readonly numbers: Batch;

  constructor(private readonly theatre: Theatre, private readonly models: Models) {
    const { stage, atlas, framing } = theatre, pixelsPerUnit = { value: 1 };
    const decal = decalMaterial(atlas);
    this.toon = toonMaterial(atlas.texture, pixelsPerUnit);
    this.bodiesOf("onion"); // any kind will do, for the shader to be compiled early
    this.shadows = new Batch(new CircleGeometry(1, 8), decal);
    this.numbers = new Batch(new PlaneGeometry(2, 2), decal);
    this.shadows.mesh.renderOrder = -2; // under the numbers, which are under the particles
    this.numbers.mesh.renderOrder = -1;
    stage.add(this.shadows.mesh, this.numbers.mesh);
    stage.onFrame(() => {
      pixelsPerUnit.value = framing.unit * stage.pixelRatio;
      this.changed.forEach(this.draw, this);
      this.changed.clear();
      this.bodies.forEach((batch) => batch.flush());
      this.shadows.flush();
      this.numbers.flush();
      return false;
    });
  }

  get all(): Piece[] {
    return [...this.byId.values()];
  }

  find(id: number): Piece | undefined {
    return this.byId.get(id);
  }

  /** Takes the place of any piece with its id. */
  add(piece: Piece): Piece {
    const earlier = this.byId.get(piece.id);
    if (earlier) this.remove(earlier);
    this.byId.set(piece.id, piece);
    this.redraw(piece);
    return piece;
  }

  remove(piece: Piece): void {
    if (this.byId.get(piece.id) !== piece) return;
    this.byId.delete(piece.id);
    this.changed.delete(piece);
    const bodies = this.bodiesOf(piece.kind);
    for (const batch of [bodies, this.shadows, this.numbers]) batch.remove(piece);
    bodies.remove(piece.rim);
    this.theatre.stage.wake();
  }

  redraw(piece: Piece): void {
    if (this.changed.has(piece) || this.byId.get(piece.id) !== piece) return;
    this.changed.add(piece);
    this.theatre.stage.wake();
  }

  private bodiesOf(kind: string): Batch {
    if (!this.bodies.has(kind)) {
      const batch = new Batch(this.models(kind), this.toon);
      this.bodies.set(kind, batch);
      this.theatre.stage.add(batch.mesh);
    }
    return this.bodies.get(kind)!;
  }

  private draw(piece: Piece): void {
    const { pose, extra: { squash, flash }, count } = piece;
    const expression = EXPRESSIONS[piece.reaction ?? piece.mood];
    const bodies = this.bodiesOf(piece.kind);
    poseMatrix(matrix, pose, squash);
    if (piece.buried) bodies.remove(piece);
    else bodies.write(piece, matrix, [expression, piece.shade, flash, 0]);
    if (piece.rim.shown) bodies.write(piece.rim, matrix, [0, 0, 1, RIM]);
    else bodies.remove(piece.rim);
    if (piece.buried || pose.z >= FLIGHT_Z) this.shadows.remove(piece);
    else {
      const placing = pose.z < PLATE_Z ? SHADOW_IN_PILE : SHADOW_UNDERFOOT;
      const radius = pose.radius / slenderness(piece.kind);
      this.shadows.write(piece, decalMatrix(pose, radius, placing), [SHADOW, 0.4]);
    }
    if (!count) return this.numbers.remove(piece);
    const cell = this.theatre.atlas.cell(`count-${count}`);
    this.numbers.write(piece, decalMatrix(pose, pose.radius, NUMBER), [cell, 1]);
  }
}
