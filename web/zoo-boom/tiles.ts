// The toy tiles: one instanced, bevelled box with its character painted on the front.

import { BufferGeometry, Color, Float32BufferAttribute, ShaderMaterial } from "three";
import index from "../generated/zoo-boom/atlas.json" with { type: "json" };
import type { Atlas } from "../puzzle/atlas.ts";
import { Instances, MATRIX } from "../puzzle/instances.ts";
import { COVER_Z } from "./border.ts";

const MOST = 3 * 16 * 16; // a full board, its refill, and tiles still flying to the counters
const COLOURS: Record<string, string> = index.colours;

/** What one kind of tile looks like. All but the colour are cells of the atlas. */
export interface Costume {
  colour: Color;
  face: number;
  eyes: number;
  closedEyes: number;
  overlay: number;
}

const BARE: Costume = { colour: new Color(), face: -1, eyes: -1, closedEyes: -1, overlay: -1 };
const costumes = new Map<string, Costume>();

export function costumeFor(look: string, atlas: Atlas): Costume {
  if (!costumes.has(look)) {
    const [kind, detail] = look.split("-");
    const face = kind === "cage" ? detail : kind === "crate" ? look : kind;
    costumes.set(look, {
      colour: new Color(COLOURS[detail] ?? COLOURS[kind]),
      face: atlas.cell(face),
      eyes: atlas.cell(`${face}-eyes`),
      closedEyes: atlas.cell(`${face}-blink`),
      overlay: atlas.cell(kind === "cage" ? kind : `arrows-${detail}`),
    });
  }
  return costumes.get(look)!;
}

export class Tile {
  z = 0;
  scale = 1;
  /** Wider and flatter above zero, standing on its base. */
  squash = 0;
  turn = 0;
  flash = 0;
  glance = 0;
  blinking = false;
  /** The atlas cell of the round sticker on its top left corner, and that sticker's radius. */
  badge = -1;
  badgeSize = 0;
  /** Above this it is still waiting behind the border. */
  ceiling = Infinity;

  constructor(public x: number, public y: number, readonly costume: Costume) {}
}

// From the outside in: half-width, corner radius, height, shift down, and the normal's slope.
// The camera looks straight on, so shifting the back rings down is what shows the box's depth.
const RINGS = [
  [0.492, 0.2, 0, 0.004, -1],
  [0.473, 0.184, 0.02, 0.004, -1],
  [0.473, 0.184, 0.02, 0.004, 1],
  [0.452, 0.17, 0.08, -0.016, 0.8],
  [0.405, 0.14, 0.12, -0.024, 0],
];
const CORNER_POINTS = 4;
const BADGE_POINTS = 16;
/** From a tile's middle to its badge's, leftward and upward. */
const BADGE_OFFSET = 0.33;
const FIELDS = ["paint", "cells", "eyeBox", "badge"];
const NO_EYES = [0, 0, 0, 0];

/** Fills a convex ring by cutting off every other corner, which leaves no long slivers to shade. */
function filled(ring: number[]): number[] {
  if (ring.length < 4) return [];
  const kept = ring.filter((_, place) => place % 2 === 0);
  const ears = kept.flatMap((point, place) => {
    return [point, ring[2 * place + 1], kept[(place + 1) % kept.length]];
  });
  return [...ears, ...filled(kept)];
}

/** The box, and then the badge's disc, whose points have a negative shade. */
function tileGeometry(): BufferGeometry {
  const positions: number[] = [], shades: number[] = [], triangles: number[] = [];
  const around = 4 * CORNER_POINTS;
  const fillLast = (count: number) => {
    const first = positions.length / 3 - count;
    triangles.push(...filled(Array.from({ length: count }, (_, point) => first + point)));
  };
  RINGS.forEach(([half, radius, z, down, slope], ring) => {
    for (let point = 0; point < around; point++) {
      const corner = Math.floor(point / CORNER_POINTS);
      const angle = (corner + point % CORNER_POINTS / (CORNER_POINTS - 1)) * Math.PI / 2;
      const [nx, ny] = [Math.cos(angle), Math.sin(angle)];
      const x = (corner % 3 ? -1 : 1) * (half - radius) + radius * nx;
      const y = (corner < 2 ? 1 : -1) * (half - radius) + radius * ny;
      positions.push(x, y - down, z);
      // Lambert light from the upper left, fixed to the box; a slope of -1 is its dark outline.
      const light = slope * (0.92 * ny - 0.3 * nx);
      shades.push(
        slope < 0 ? 0.2 : 1 + 0.62 * Math.min(0, light) + 0.16 * y,
        slope < 0 ? 0 : 0.36 * Math.max(0, light),
      );
      const here = ring * around + point, next = ring * around + (point + 1) % around;
      if (RINGS[ring + 1]?.[0] < half) {
        triangles.push(here, next, next + around, here, next + around, here + around);
      }
    }
  });
  fillLast(around);
  for (let point = 0; point < BADGE_POINTS; point++) {
    const angle = 2 * Math.PI * point / BADGE_POINTS;
    positions.push(Math.cos(angle), Math.sin(angle), COVER_Z + 0.5);
    shades.push(-1, 0);
  }
  fillLast(BADGE_POINTS);
  return new BufferGeometry().setIndex(triangles)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("shade", new Float32BufferAttribute(shades, 2));
}

// Reading the atlas is most of the cost on a weak GPU, so a layer is read only where it shows.
function tileMaterial(atlas: Atlas, detail: { value: number }): ShaderMaterial {
  const varyings = `
    varying vec3 body;
    varying vec2 onFace;
    flat varying vec4 eyeBounds, toLayers;
    flat varying vec2 levelAndFlash;`;
  return new ShaderMaterial({
    uniforms: { atlas: { value: atlas.texture }, detail },
    vertexShader: `
      uniform float detail;
      attribute vec2 shade;
      attribute vec4 paint, cells, eyeBox, badge;
      ${varyings}
      ${atlas.glsl}
      void main() {
        vec2 face = cellOrigin(cells.x), glance = vec2(cells.w * 0.02 * CELL, 0.0);
        body = mix(paint.rgb * max(shade.x, 0.0), vec3(1.0), shade.y);
        onFace = face + (vec2(position.x, 0.008 - position.y) * 0.995 + 0.5) * CELL;
        eyeBounds = vec4(face + glance + eyeBox.xy * CELL, eyeBox.zw * CELL);
        toLayers.xy = cellOrigin(cells.y) - face - glance;
        toLayers.zw = cells.z < 0.0 ? vec2(2.0) : cellOrigin(cells.z) - face;
        levelAndFlash = vec2(detail, paint.a);
        vec4 place = instanceMatrix * vec4(position, 1.0);
        if (shade.x < 0.0) {
          place.xyz = vec3(badge.xy + position.xy * badge.z, position.z);
          onFace = cellOrigin(badge.w) + (vec2(position.x, -position.y) * 0.49 + 0.5) * CELL;
          eyeBounds = vec4(0.0);
          toLayers = vec4(2.0);
          levelAndFlash.x -= log2(max(2.0 * badge.z, 0.1));
        }
        gl_Position = projectionMatrix * (viewMatrix * place);
      }`,
    fragmentShader: `
      uniform sampler2D atlas;
      ${varyings}
      vec3 lay(vec3 under, vec2 place) {
        vec4 layer = textureLod(atlas, place, levelAndFlash.x);
        return mix(under, layer.rgb, layer.a);
      }
      void main() {
        vec3 colour = lay(body, onFace);
        if (all(lessThan(abs(onFace - eyeBounds.xy), eyeBounds.zw))) {
          colour = lay(colour, onFace + toLayers.xy);
        }
        if (toLayers.z < 2.0) colour = lay(colour, onFace + toLayers.zw);
        gl_FragColor = vec4(mix(colour, vec3(1.0), levelAndFlash.y), 1.0);
        #include <colorspace_fragment>
      }`,
  });
}

/** A badge that stands by itself. */
export function marker(x: number, y: number, badge: number): Tile {
  return Object.assign(new Tile(x + BADGE_OFFSET, y - BADGE_OFFSET, BARE), { scale: 0, badge });
}

export class TileMesh {
  readonly instances: Instances;
  private readonly detail = { value: 0 };
  private count = 0;

  constructor(atlas: Atlas) {
    this.instances = new Instances(tileGeometry(), tileMaterial(atlas, this.detail), FIELDS, MOST);
  }

  /** `pixels` is a tile's width in the drawing buffer. */
  draw(tiles: Map<number, Tile>, markers: Tile[], pixels: number): void {
    this.detail.value = Math.log2(index.cellPixels / pixels) - 0.5; // never a blurrier level
    this.count = 0;
    tiles.forEach(this.write, this);
    markers.forEach(this.write, this);
    this.instances.show(this.count);
  }

  private write(tile: Tile): void {
    if (tile.y > tile.ceiling || this.count === MOST) return;
    const { numbers, stride } = this.instances, { costume } = tile;
    const at = stride * this.count++, look = at + MATRIX;
    const wide = tile.scale * (1 + tile.squash / 2), tall = tile.scale * (1 - tile.squash);
    const cos = Math.cos(tile.turn), sin = Math.sin(tile.turn);
    numbers[at] = cos * wide;
    numbers[at + 1] = sin * wide;
    numbers[at + 4] = -sin * tall;
    numbers[at + 5] = cos * tall;
    numbers[at + 10] = numbers[at + 15] = 1;
    numbers[at + 12] = tile.x;
    numbers[at + 13] = tile.y - tile.squash / 2;
    numbers[at + 14] = tile.z;
    const eyes = tile.blinking ? costume.closedEyes : costume.eyes;
    numbers[look] = costume.colour.r;
    numbers[look + 1] = costume.colour.g;
    numbers[look + 2] = costume.colour.b;
    numbers[look + 3] = tile.flash;
    numbers[look + 4] = costume.face;
    numbers[look + 5] = eyes;
    numbers[look + 6] = costume.overlay;
    numbers[look + 7] = tile.glance;
    const box = eyes < 0 ? NO_EYES : index.eyeBoxes[eyes];
    for (let part = 0; part < 4; part++) numbers[look + 8 + part] = box[part];
    numbers[look + 12] = tile.x - BADGE_OFFSET;
    numbers[look + 13] = tile.y + BADGE_OFFSET - tile.squash;
    numbers[look + 14] = tile.badgeSize;
    numbers[look + 15] = tile.badge;
  }
}
