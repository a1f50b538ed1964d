// Sprites that fly on their own: each is written once, and the vertex shader moves it.

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from "three";
import { wantsStillness } from "../shared/page.ts";
import type { Stage } from "../shared/stage.ts";
import type { Atlas } from "./atlas.ts";
import type { Point } from "./framing.ts";

/** In world units and seconds. Speed, size and life each vary a little from sprite to sprite. */
export interface Spray {
  sprite: string;
  colours: ColorRepresentation[];
  count: number;
  size: number;
  life: number;
  speed?: number;
  /** The middle of the directions taken, and how far they spread, in radians. */
  direction?: number;
  spread?: number;
  gravity?: number;
  /** How many times its size a sprite swells by. One that swells fades; the others shrink away. */
  swell?: number;
}

const MOST = 768;
const FIELDS = ["launch", "motion", "look", "tint"];
const STRIDE = 4 * FIELDS.length;
const QUAD = [0, 1, 3, 0, 3, 2];

// Each sprite has its own four vertices: weak GPUs pay dearly for instances this small.
export class Particles {
  private readonly sprites = new InterleavedBuffer(new Float32Array(4 * MOST * STRIDE), STRIDE);
  private readonly geometry = new BufferGeometry();
  private readonly clock = { value: 0 };
  private readonly named = new Map<ColorRepresentation, Color>();
  private written = 0;
  private uploaded = 0;
  private lastDeath = 0;

  constructor(private readonly stage: Stage, private readonly atlas: Atlas) {
    const triangles = new Uint16Array(MOST * QUAD.length);
    for (let at = 0; at < triangles.length; at++) triangles[at] = (at / 6 << 2) + QUAD[at % 6];
    this.geometry.setIndex(new BufferAttribute(triangles, 1));
    this.sprites.setUsage(DynamicDrawUsage);
    FIELDS.forEach((name, place) => {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.sprites, 4, 4 * place));
    });
    stage.add(new Mesh(this.geometry, this.material()));
    this.clear();
    stage.onFrame((ms) => {
      this.clock.value += ms / 1000;
      if (this.clock.value > this.lastDeath) this.clear();
      if (this.written > this.uploaded) this.upload();
      return this.written > 0;
    });
  }

  spray({ x, y }: Point, spray: Spray): void {
    if (wantsStillness()) return;
    const { count, colours, speed = 0, direction = 0, spread = 2 * Math.PI, swell = 0 } = spray;
    const vary = (value: number) => count > 1 ? value * (0.65 + 0.55 * Math.random()) : value;
    const cell = this.atlas.cell(spray.sprite), numbers = this.sprites.array;
    const now = this.clock.value, { gravity = 0 } = spray;
    for (let index = 0; index < count; index++) {
      const angle = direction + spread * ((index + Math.random()) / count - 0.5);
      const pace = vary(speed), life = vary(spray.life), spin = (Math.random() - 0.5) * 12;
      const { r, g, b } = this.colourOf(colours[index % colours.length]);
      const at = this.written++ % MOST * 4 * STRIDE;
      // deno-fmt-ignore
      numbers.set([
        x, y, now, life,
        pace * Math.cos(angle), pace * Math.sin(angle), gravity, swell ? spin / 6 : spin,
        cell, vary(spray.size), swell, Math.random() * 7,
        r, g, b, 1,
      ], at);
      numbers.copyWithin(at + STRIDE, at, at + STRIDE);
      numbers.copyWithin(at + 2 * STRIDE, at, at + 2 * STRIDE);
      this.lastDeath = Math.max(this.lastDeath, now + life);
    }
    this.stage.wake();
  }

  clear(): void {
    this.written = this.uploaded = 0;
    this.clock.value = this.lastDeath = 0;
    this.geometry.setDrawRange(0, 0);
  }

  private upload(): void {
    const shown = Math.min(this.written, MOST), first = this.written > MOST ? 0 : this.uploaded;
    this.geometry.setDrawRange(0, shown * QUAD.length);
    this.sprites.addUpdateRange(first * 4 * STRIDE, (shown - first) * 4 * STRIDE);
    this.sprites.needsUpdate = true;
    this.uploaded = this.written;
  }

  /** Parsing a colour's name costs more than all the rest of a sprite. */
  private colourOf(colour: ColorRepresentation): Color {
    if (colour instanceof Color) return colour;
    if (!this.named.has(colour)) this.named.set(colour, new Color(colour));
    return this.named.get(colour)!;
  }

  private material(): ShaderMaterial {
    return new ShaderMaterial({
      transparent: true,
      depthTest: false,
      uniforms: { clock: this.clock, atlas: { value: this.atlas.texture } },
      vertexShader: `
        uniform float clock;
        attribute vec4 launch, motion, look, tint;
        varying vec2 place;
        varying vec4 colour;
        ${this.atlas.glsl}
        void main() {
          float age = clock - launch.z, t = min(age / launch.w, 1.0), left = 1.0 - t;
          vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5;
          float dragged = (1.0 - exp(-3.0 * age)) / 3.0;
          vec2 centre = launch.xy + motion.xy * dragged - vec2(0.0, 0.5 * motion.z * age * age);
          bool swells = look.z > 0.0;
          float size = swells ? 1.0 + look.z * (1.0 - left * left * left) : min(1.0, left * 2.5);
          size *= look.y * step(0.001, left);
          float turn = look.w + motion.w * age, c = cos(turn), s = sin(turn);
          centre += mat2(c, s, -s, c) * corner * size;
          place = cellOrigin(look.x) + (vec2(corner.x, -corner.y) + 0.5) * CELL;
          colour = vec4(tint.rgb, swells ? min(1.0, left * 1.6) : 1.0);
          gl_Position = projectionMatrix * viewMatrix * vec4(centre, 0.0, 1.0);
        }`,
      fragmentShader: `
        uniform sampler2D atlas;
        varying vec2 place;
        varying vec4 colour;
        void main() {
          gl_FragColor = texture2D(atlas, place) * colour;
          #include <colorspace_fragment>
        }`,
    });
  }
}
