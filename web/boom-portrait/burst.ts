// The cubes of one explosion. Python launches them, and the vertex shader flies them.

import {
  BoxGeometry,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  NoBlending,
  ShaderMaterial,
} from "three";
import lane from "../generated/boom-portrait/lane.json" with { type: "json" };
import type { Cube } from "../generated/boom-portrait/messages.ts";
import { wantsStillness } from "../shared/page.ts";
import { channels, LIGHT, OVERLAY } from "./materials.ts";

const STRIDE = 16;

const vertexShader = `
uniform float age, travel;
uniform bool isShadow;
attribute vec4 start, velocity, spin, tint; // start.w is the size, and velocity.w the lifetime
varying vec4 paint;
${LIGHT}
vec3 turned(vec3 point) {
  vec3 axis = normalize(spin.xyz + .001);
  float angle = length(spin.xyz) * (1. + age * travel);
  return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
}
void main() {
  float spent = age < velocity.w ? age / velocity.w : 1., size = start.w * (1. - spent * spent);
  float time = age * travel;
  vec3 place = start.xyz + velocity.xyz * vec3(1. - .22 * time, 1., 1. - .22 * time) * time;
  place.y = max(place.y - ${lane.CUBE_GRAVITY / 2} * time * time, size * .6);
  place += turned(position) * size;
  paint = vec4(mix(lit(tint.rgb, turned(normal)), tint.rgb, .35), 1.);
  if (isShadow) {
    paint = vec4(0., .01, .05, 1.) * .4 / (1. + .25 * place.y);
    place += SLANT * place.y;
  }
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.);
}`;
const fragmentShader = "varying vec4 paint; void main() { gl_FragColor = paint; }";

export class Burst {
  readonly group = new Group();
  private readonly numbers = new Float32Array(lane.CUBES * STRIDE);
  private readonly buffer = new InstancedInterleavedBuffer(this.numbers, STRIDE);
  private readonly age = { value: 0 };
  private readonly travel = { value: 1 };
  private lives: number[] = [];
  private hasBeenDrawn = false;

  constructor() {
    const geometry = new InstancedBufferGeometry(), box = new BoxGeometry();
    geometry.setIndex(box.index).instanceCount = lane.CUBES;
    geometry.attributes = { position: box.attributes.position, normal: box.attributes.normal };
    for (const [index, name] of ["start", "velocity", "spin", "tint"].entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * index));
    }
    for (const isShadow of [false, true]) {
      const uniforms = { age: this.age, travel: this.travel, isShadow: { value: isShadow } };
      // Neither is "opaque" to Three.js, so they share one program.
      const look = isShadow ? { ...OVERLAY, depthTest: false } : { blending: NoBlending };
      const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...look });
      const mesh = new Mesh(geometry, material);
      mesh.renderOrder = isShadow ? -1 : 0;
      this.group.add(mesh);
    }
  }

  get count(): number {
    return this.lives.filter((life) => life > this.age.value).length;
  }

  launch(x: number, y: number, cubes: Cube[]): void {
    cubes.forEach(({ start, velocity, spin, size, life, colour }, index) => {
      const place = [x * 1000 + start[0], y * 1000 + start[1], lane.TARGET_Z * 1000];
      const flight = [...place, size, ...velocity, life, ...spin, 0].map((n) => n / 1000);
      this.numbers.set([...flight, ...channels(colour)], index * STRIDE);
    });
    this.buffer.needsUpdate = true;
    this.lives = cubes.map((cube) => cube.life / 1000).sort((a, b) => b - a);
    this.age.value = 0;
    this.travel.value = wantsStillness() ? 0 : 1;
  }

  clear(): void {
    this.lives = [];
  }

  /** Says whether any cube is left. */
  move(ms: number): boolean {
    this.age.value += ms / 1000;
    const isAlive = this.age.value < (this.lives[0] ?? 0);
    // Drawing it once, empty, spares the first explosion the wait for its shader.
    this.group.visible = isAlive || !this.hasBeenDrawn;
    this.hasBeenDrawn = true;
    return isAlive;
  }
}
