// The toy tiles: one instanced, bevelled box with its character painted on the front.

import {
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  ShaderMaterial,
} from "three";
import index from "../generated/zoo-boom/atlas.json" with { type: "json" };
import type { Atlas } from "../puzzle/atlas.ts";

const MOST = 3 * 16 * 16; // a full board, its refill, and tiles still flying to the counters
const COLOURS: Record<string, string> = index.colours;

export class Tile {
  z = 0;
  scale = 1;
  /** Wider and flatter above zero, standing on its base. */
  squash = 0;
  turn = 0;
  flash = 0;
  glance = 0;
  blinking = false;
  badge = -1;
  /** Above this it is still waiting behind the border. */
  ceiling = Infinity;
  look = "";
  readonly colour = new Color();
  face = -1;
  eyes = -1;
  closedEyes = -1;
  overlay = -1;

  constructor(public x: number, public y: number) {}

  wear(look: string, atlas: Atlas): void {
    const [kind, detail] = look.split("-");
    const face = kind === "cage" ? detail : kind === "crate" ? look : kind;
    this.look = look;
    this.colour.set(COLOURS[detail] ?? COLOURS[kind]);
    this.face = atlas.cell(face);
    this.eyes = atlas.cell(`${face}-eyes`);
    this.closedEyes = atlas.cell(`${face}-blink`);
    this.overlay = atlas.cell(kind === "cage" ? kind : `arrows-${detail}`);
  }
}

// From the outside in: half-width, corner radius, height, shift down, and the normal's slope.
// The camera looks straight on, so shifting the back rings down is what shows the box's depth.
const RINGS = [
  [0.492, 0.2, 0, 0.004, -1],
  [0.474, 0.185, 0.02, 0.004, -1],
  [0.472, 0.183, 0.03, 0.004, 1],
  [0.452, 0.17, 0.08, -0.016, 0.8],
  [0.405, 0.14, 0.12, -0.024, 0],
];
const CORNER_POINTS = 4;

function boxGeometry(): BufferGeometry {
  const positions: number[] = [], shades: number[] = [], triangles: number[] = [];
  const around = 4 * CORNER_POINTS;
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
      if (ring < RINGS.length - 1) {
        triangles.push(here, next, next + around, here, next + around, here + around);
      } else if (point > 0 && point < around - 1) triangles.push(ring * around, here, next);
    }
  });
  return new BufferGeometry().setIndex(triangles)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("shade", new Float32BufferAttribute(shades, 2));
}

// Reading the atlas is most of the cost on a weak GPU, so a layer is read only where it shows.
function tileMaterial(atlas: Atlas, detail: { value: number }): ShaderMaterial {
  const varyings = `
    varying vec4 body, onEyesAndBadge;
    varying vec2 onFace;
    flat varying vec4 toEyesAndBadge, toOverlay;`;
  return new ShaderMaterial({
    uniforms: { atlas: { value: atlas.texture }, detail },
    vertexShader: `
      attribute vec2 shade;
      attribute vec4 paint, cells, eyeBox;
      attribute float glance;
      ${varyings}
      ${atlas.glsl}
      void main() {
        vec2 uv = vec2(position.x, 0.008 - position.y) * 0.995 + 0.5;
        vec2 face = cellOrigin(cells.x), shift = vec2(glance * 0.02, 0.0);
        body = vec4(mix(paint.rgb * shade.x, vec3(1.0), shade.y), paint.a);
        onFace = face + uv * CELL;
        onEyesAndBadge.xy = cells.y < 0.0 ? vec2(2.0) : (uv - shift - eyeBox.xy) / eyeBox.zw;
        onEyesAndBadge.zw = cells.w < 0.0 ? vec2(2.0) : (uv - 0.79) / 0.19;
        toEyesAndBadge.xy = cellOrigin(cells.y) - face - shift * CELL;
        toEyesAndBadge.zw = cellOrigin(cells.w) + 0.5 * CELL;
        // What is under a cage is dimmed, so that it reads as out of play.
        float under = cells.z < 0.0 ? 0.0 : cells.z == ${atlas.cell("cage")}.0 ? 0.5 : 1.0;
        toOverlay = vec4(cellOrigin(cells.z) - face, under, 0.5 * CELL);
        gl_Position = projectionMatrix * (viewMatrix * (instanceMatrix * vec4(position, 1.0)));
      }`,
    fragmentShader: `
      uniform sampler2D atlas;
      uniform float detail;
      ${varyings}
      vec3 lay(vec3 under, vec2 place, float level) {
        vec4 layer = textureLod(atlas, place, level);
        return mix(under, layer.rgb, layer.a);
      }
      void main() {
        vec4 away = abs(onEyesAndBadge);
        vec3 colour = lay(body.rgb, onFace, detail);
        if (max(away.x, away.y) < 1.0) colour = lay(colour, onFace + toEyesAndBadge.xy, detail);
        if (toOverlay.z > 0.0) colour = lay(colour * toOverlay.z, onFace + toOverlay.xy, detail);
        if (max(away.z, away.w) < 1.0) {
          colour = lay(colour, toEyesAndBadge.zw + onEyesAndBadge.zw * toOverlay.w, detail + 1.4);
        }
        gl_FragColor = vec4(mix(colour, vec3(1.0), body.a), 1.0);
        #include <colorspace_fragment>
      }`,
  });
}

export class TileMesh {
  readonly mesh: InstancedMesh;
  private readonly paint = new InstancedBufferAttribute(new Float32Array(4 * MOST), 4);
  private readonly cells = new InstancedBufferAttribute(new Float32Array(4 * MOST), 4);
  private readonly glance = new InstancedBufferAttribute(new Float32Array(MOST), 1);
  private readonly eyeBox = new InstancedBufferAttribute(new Float32Array(4 * MOST), 4);
  private readonly detail = { value: 0 };
  private readonly attributes: InstancedBufferAttribute[];

  constructor(atlas: Atlas) {
    const geometry = boxGeometry().setAttribute("paint", this.paint)
      .setAttribute("cells", this.cells).setAttribute("glance", this.glance).setAttribute(
        "eyeBox",
        this.eyeBox,
      );
    this.mesh = new InstancedMesh(geometry, tileMaterial(atlas, this.detail), MOST);
    this.mesh.frustumCulled = false; // its bounds would be those of tiles long since moved
    this.attributes = [this.mesh.instanceMatrix, this.paint, this.cells, this.eyeBox, this.glance];
    for (const attribute of this.attributes) attribute.setUsage(DynamicDrawUsage);
  }

  /** `pixels` is a tile's width in the drawing buffer. */
  draw(tiles: Iterable<Tile>, pixels: number): void {
    this.detail.value = Math.log2(index.cellPixels / pixels) - 0.2;
    const matrices = this.mesh.instanceMatrix.array;
    let count = 0;
    for (const tile of tiles) {
      if (tile.y > tile.ceiling || count === MOST) continue;
      const wide = tile.scale * (1 + tile.squash / 2), tall = tile.scale * (1 - tile.squash);
      const cos = Math.cos(tile.turn), sin = Math.sin(tile.turn), at = 16 * count;
      matrices[at] = cos * wide;
      matrices[at + 1] = sin * wide;
      matrices[at + 4] = -sin * tall;
      matrices[at + 5] = cos * tall;
      matrices[at + 12] = tile.x;
      matrices[at + 13] = tile.y - tile.squash / 2;
      matrices[at + 14] = tile.z;
      const eyes = tile.blinking ? tile.closedEyes : tile.eyes;
      this.paint.setXYZW(count, tile.colour.r, tile.colour.g, tile.colour.b, tile.flash);
      this.cells.setXYZW(count, tile.face, eyes, tile.overlay, tile.badge);
      if (eyes >= 0) this.eyeBox.set(index.eyeBoxes[eyes], 4 * count);
      this.glance.setX(count++, tile.glance);
    }
    this.mesh.count = count;
    for (const attribute of count ? this.attributes : []) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }
}
