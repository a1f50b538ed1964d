// The cubes of explosions, and their shadows. Python launches them, and the vertex shader flies them.

import {
  BoxGeometry,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import lane from "../generated/boom-portrait/lane.json" with { type: "json" };
import type { Cube } from "../generated/boom-portrait/messages.ts";
import { wantsStillness } from "../shared/page.ts";
import { channels, LIGHT, onTheFloor, OVERLAY } from "./materials.ts";

const STRIDE = 16;
const MOST = 2 * lane.CUBES; // the last cubes outlive a respawn
const CORNERS = 24; // of a box; a second box is its shadow

const vertexShader = `
uniform float clock, travel;
attribute vec4 start, velocity, spin, tint; // with the size, the lifetime and the time of birth
varying vec4 paint;
${LIGHT}
vec3 turned(vec3 point, float time) {
  vec3 axis = normalize(spin.xyz + .001);
  float angle = length(spin.xyz) * (1. + time);
  return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
}
void main() {
  bool isShadow = gl_VertexID >= ${CORNERS};
  float age = clock - spin.w, time = age * travel;
  float spent = age < velocity.w ? age / velocity.w : 1., size = start.w * (1. - spent * spent);
  vec3 place = start.xyz + velocity.xyz * vec3(1. - .22 * time, 1., 1. - .22 * time) * time;
  place.y = max(place.y - ${lane.CUBE_GRAVITY / 2} * time * time, size * .6);
  place += turned(position, time) * size;
  paint = vec4(mix(lit(tint.rgb, turned(normal, time)), tint.rgb, .35), 1.);
  if (isShadow) {
    paint = vec4(0., .01, .05, 1.) * .4 / (1. + .25 * place.y);
    place += SLANT * place.y;
  }
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.);
  if (isShadow) ${onTheFloor("gl_InstanceID")}
}`;
const fragmentShader = "varying vec4 paint; void main() { gl_FragColor = paint; }";

export class Bursts {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly numbers = new Float32Array(MOST * STRIDE);
  private readonly buffer = new InstancedInterleavedBuffer(this.numbers, STRIDE);
  private readonly clock = { value: 0 };
  private readonly travel = { value: 1 };
  private deaths: number[] = [];
  private launched = 0;

  constructor() {
    const box = new BoxGeometry(), { index, attributes } = mergeGeometries([box, box]);
    const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes });
    for (const [place, name] of ["start", "velocity", "spin", "tint"].entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * place));
    }
    const uniforms = { clock: this.clock, travel: this.travel };
    const look = { vertexShader, fragmentShader, uniforms, ...OVERLAY, depthWrite: true };
    this.mesh = new Mesh(geometry, new ShaderMaterial(look));
    geometry.instanceCount = 1; // drawing an empty cube spares the first burst a wait for its shader
  }

  get count(): number {
    return this.deaths.filter((death) => death > this.clock.value).length;
  }

  launch(x: number, y: number, cubes: Cube[]): void {
    const now = this.clock.value;
    for (const { start, velocity, spin, size, life, colour } of cubes) {
      const place = this.launched++ % MOST, at = place * STRIDE;
      // deno-fmt-ignore
      this.numbers.set([
        x + start[0] / 1000, y + start[1] / 1000, lane.TARGET_Z, size / 1000,
        velocity[0] / 1000, velocity[1] / 1000, velocity[2] / 1000, life / 1000,
        spin[0] / 1000, spin[1] / 1000, spin[2] / 1000, now,
      ], at);
      this.numbers.set(channels(colour), at + 12);
      this.deaths[place] = now + life / 1000;
    }
    this.buffer.needsUpdate = this.mesh.visible = true;
    this.mesh.geometry.instanceCount = this.deaths.length;
    this.travel.value = wantsStillness() ? 0 : 1;
  }

  clear(): void {
    this.deaths = [];
    this.clock.value = this.launched = 0;
    this.mesh.visible = false;
  }

  /** Says whether any cube is left. */
  move(ms: number): boolean {
    if (!this.mesh.visible) return false;
    this.clock.value += ms / 1000;
    if (this.clock.value > Math.max(0, ...this.deaths)) this.clear();
    return this.launched > 0;
  }
}
