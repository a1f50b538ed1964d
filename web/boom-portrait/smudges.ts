// Soft shadows and glows, any number of them in one draw call.

import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from "three";
import { onTheFloor, OVERLAY, SHADOW_SLANT } from "./materials.ts";

export type Colour = readonly [number, number, number];

const MOST = 32;
const STRIDE = 12;
const SHADE: Colour = [0.01, 0.02, 0.07];

export class Smudges {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly numbers = new Float32Array(MOST * STRIDE);
  private readonly buffer = new InstancedInterleavedBuffer(this.numbers, STRIDE);

  constructor() {
    const geometry = new InstancedBufferGeometry(), square = new PlaneGeometry(2, 2);
    geometry.setIndex(square.index).setAttribute("position", square.attributes.position);
    this.buffer.setUsage(DynamicDrawUsage);
    for (const [index, name] of ["centre", "shape", "tint"].entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * index));
    }
    const material = new ShaderMaterial({
      ...OVERLAY,
      vertexShader: `
        attribute vec4 centre, shape, tint; // centre.w: is a box; shape: half sizes, lean, blur
        varying vec4 paint, spot;
        void main() {
          paint = vec4(tint.rgb, 1.) * tint.a;
          spot = vec4(position.xy, centre.w, shape.w);
          bool isUpright = centre.y > 0.;
          vec3 up = isUpright ? vec3(0., 1., 0.) : vec3(0., 0., -1.);
          vec3 place = centre.xyz + up * position.y * shape.y;
          place.x += position.x * shape.x + position.y * shape.z;
          gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.);
          if (!isUpright) ${onTheFloor("99")}
        }`,
      fragmentShader: `
        varying vec4 paint, spot;
        void main() {
          vec3 cover = smoothstep(0., spot.w, 1. - vec3(abs(spot.xy), length(spot.xy)));
          gl_FragColor = paint * mix(cover.z * cover.z, cover.x * cover.y, spot.z);
        }`,
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.renderOrder = 2;
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  /** It lies on the floor if `y` is 0, and otherwise stands upright. */
  disc(x: number, y: number, z: number, radius: number, colour: Colour, opacity: number, blur = 1) {
    this.add([x, y, z, 0, radius, radius, 0, blur, colour[0], colour[1], colour[2], opacity]);
  }

  sphereShadow(x: number, y: number, z: number, radius: number): void {
    const spread = 1.5 + 0.16 * y, opacity = 0.75 / (1 + 0.14 * y);
    const { x: slantX, z: slantZ } = SHADOW_SLANT;
    this.disc(x + slantX * y, 0, z + slantZ * y, radius * spread, SHADE, opacity, 0.6);
  }

  /** The shadow of an upright rectangle centred on (x, y, z). */
  boardShadow(x: number, y: number, z: number, width: number, height: number, blur: number): void {
    const { x: slantX, z: slantZ } = SHADOW_SLANT, half = height / 2;
    // deno-fmt-ignore
    this.add([
      x + slantX * y, 0, z + slantZ * y, 1,
      width / 2, -slantZ * half, slantX * half, blur,
      SHADE[0], SHADE[1], SHADE[2], 0.5,
    ]);
  }

  private add(numbers: number[]): void {
    this.numbers.set(numbers, STRIDE * this.mesh.geometry.instanceCount++);
  }
}
