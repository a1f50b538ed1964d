// The board itself, as one mesh: its floor, and a wooden border that follows its shape.

import { BufferGeometry, Float32BufferAttribute, Mesh, NoBlending, ShaderMaterial } from "three";

export const BORDER = 0.25;
/** Tiles in play lie between the floor and this; the border is above it. */
export const COVER_Z = 2;

type Pair = [x: number, y: number];
type Paint = [red: number, green: number, blue: number, alpha: number];

const opaque = (hex: number): Paint => [hex >> 16, hex >> 8 & 255, hex & 255, 255];
const FLOORS = [opaque(0x5c3419), opaque(0x68401f)];
const CLEAR: Paint = [0, 0, 0, 0];

// Across the border from the inside: distance, colour, and slope (outward is positive).
const BANDS: Array<[number, Paint, number]> = [
  [0, opaque(0x3a1d0b), 0],
  [0.045, opaque(0x5a2e10), 0],
  [0.055, opaque(0xb9712e), -1],
  [0.1, opaque(0xe6a459), -0.3],
  [0.17, opaque(0xdf984a), 0.3],
  [0.215, opaque(0xb8702c), 1],
  [0.225, opaque(0x64330f), 0],
  [BORDER, opaque(0x50280c), 0],
  [BORDER, [0, 12, 0, 90], 0],
  [BORDER + 0.17, CLEAR, 0],
];
const PROFILE = BANDS.map(([distance, paint, slope]) => ({ distance, paint, slope }));
const CORNER_RADIUS = 0.17;
const ARC_POINTS = 6;

interface Corner {
  at: Pair;
  /** The outward normals of the edges before and after it. */
  before: Pair;
  after: Pair;
}

/** Walks every edge between a cell and a hole, and gives the corners of each closed loop. */
function loops(isCell: (x: number, y: number) => boolean, cells: Pair[]): Corner[][] {
  const walked = new Set<string>(), found: Corner[][] = [];
  for (const cell of cells) {
    for (const side of [[0, 1], [1, 0], [0, -1], [-1, 0]] as Pair[]) {
      let [x, y] = cell, [nx, ny] = side;
      const loop: Corner[] = [];
      while (!isCell(x + nx, y + ny) && !walked.has(`${x} ${y} ${nx} ${ny}`)) {
        walked.add(`${x} ${y} ${nx} ${ny}`);
        const [dx, dy] = [ny, -nx], before: Pair = [nx, ny];
        const at: Pair = [x + (nx + dx) / 2, y + (ny + dy) / 2];
        // Cells that touch at a corner count as joined, which keeps the border inside the holes.
        if (isCell(x + dx + nx, y + dy + ny)) [x, y, nx, ny] = [x + dx + nx, y + dy + ny, -dx, -dy];
        else if (isCell(x + dx, y + dy)) [x, y] = [x + dx, y + dy];
        else [nx, ny] = [dx, dy];
        if (nx !== before[0]) loop.push({ at, before, after: [nx, ny] });
      }
      if (loop.length) found.push(loop);
    }
  }
  return found;
}

class Builder {
  private readonly positions: number[] = [];
  private readonly paints: number[] = [];
  private readonly grains: number[] = [];
  private readonly triangles: number[] = [];

  vertex(x: number, y: number, z: number, paint: number[], grain = [0, 0, 0]): number {
    this.paints.push(paint[0] / 255, paint[1] / 255, paint[2] / 255, paint[3] / 255);
    this.grains.push(grain[0], grain[1], grain[2]);
    return this.positions.push(x, y, z) / 3 - 1;
  }

  geometry(): BufferGeometry {
    return new BufferGeometry().setIndex(this.triangles)
      .setAttribute("position", new Float32BufferAttribute(this.positions, 3))
      .setAttribute("paint", new Float32BufferAttribute(this.paints, 4))
      .setAttribute("grain", new Float32BufferAttribute(this.grains, 3));
  }

  /** Corners go anticlockwise. */
  quad(a: number, b: number, c: number, d: number): void {
    this.triangles.push(a, b, c, a, c, d);
  }

  square(x: number, y: number, half: number, z: number, paint: Paint): void {
    const corner = (dx: number, dy: number) => this.vertex(x + dx * half, y + dy * half, z, paint);
    this.quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
  }

  sweep(loop: Corner[]): void {
    let previous: number[] = [], along = 0, last = loop[0].at;
    for (const corner of [...loop, loop[0]]) {
      along += Math.hypot(corner.at[0] - last[0], corner.at[1] - last[1]);
      last = corner.at;
      for (let point = 0; point < ARC_POINTS; point++) {
        const section = this.section(corner, point / (ARC_POINTS - 1), along);
        for (let band = 1; band < previous.length; band++) {
          this.quad(previous[band - 1], section[band - 1], section[band], previous[band]);
        }
        previous = section;
      }
    }
  }

  private section({ at, before, after }: Corner, t: number, along: number): number[] {
    const cos = Math.cos(t * Math.PI / 2), sin = Math.sin(t * Math.PI / 2);
    const [nx, ny] = [before[0] * cos + after[0] * sin, before[1] * cos + after[1] * sin];
    const convex = before[0] * after[1] < before[1] * after[0];
    return PROFILE.map(({ distance, paint, slope }) => {
      const alpha = paint[3];
      const radius = convex ? CORNER_RADIUS + distance : -0.45 * Math.min(distance, BORDER);
      const centre = distance - radius;
      const x = at[0] + (before[0] + after[0]) * centre + nx * radius;
      const y = at[1] + (before[1] + after[1]) * centre + ny * radius - (alpha ? 0 : 0.12);
      const light = 1 + 0.24 * slope * (0.9 * ny - 0.4 * nx);
      const lit = [paint[0] * light, paint[1] * light, paint[2] * light, alpha];
      const z = COVER_Z + (alpha === 255 ? 0.3 : 0.1 + alpha / 2550);
      return this.vertex(x, y, z, lit, [along + t * 0.2, distance, slope ? 1 : 0]);
    });
  }
}

function boardGeometry(outline: string[]): BufferGeometry {
  const isCell = (x: number, y: number) => (outline[-y]?.[x] ?? ".") !== ".";
  const builder = new Builder(), cells: Pair[] = [];
  for (let y = 1; y > -outline.length; y--) {
    for (let x = 0; x < outline[0].length; x++) {
      if (isCell(x, y)) cells.push([x, y]);
      // A clear cover hides the tiles that fall in from above, or past a hole.
      else builder.square(x, y, 0.5, COVER_Z, CLEAR);
    }
  }
  for (const [x, y] of cells) builder.square(x, y, 0.5, -1, FLOORS[(x + y) & 1]);
  for (const loop of loops(isCell, cells)) builder.sweep(loop);
  return builder.geometry();
}

export class Border {
  // Colours here are already sRGB, and go straight to the see-through canvas.
  readonly mesh = new Mesh(
    new Builder().geometry(), // with its attributes already, or its shader would be compiled twice
    new ShaderMaterial({
      blending: NoBlending,
      vertexShader: `
        attribute vec4 paint;
        attribute vec3 grain;
        varying vec4 colour;
        varying vec3 wood;
        void main() {
          colour = paint;
          wood = grain;
          gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
        }`,
      fragmentShader: `
        varying vec4 colour;
        varying vec3 wood;
        void main() {
          gl_FragColor = colour;
          if (wood.z > 0.0) {
            float wave = sin(wood.y * 95.0 + 2.2 * sin(wood.x * 1.7) + 0.9 * sin(wood.x * 4.3));
            gl_FragColor.rgb *= 1.0 - wood.z * smoothstep(0.3, 1.0, wave) * vec3(0.1, 0.15, 0.2);
          }
        }`,
    }),
  );

  private drawn = "";

  constructor() {
    this.mesh.renderOrder = 1; // after the tiles, which then hide most of the floor for free
  }

  follow(outline: string[]): void {
    if (String(outline) === this.drawn) return;
    this.drawn = String(outline);
    this.mesh.geometry.dispose();
    this.mesh.geometry = boardGeometry(outline);
  }
}
