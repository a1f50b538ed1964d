// Every lit thing but the cubes, in one draw call.

import { type BufferGeometry, Float32BufferAttribute, Mesh, Object3D, ShaderMaterial } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { channels, LIGHT } from "./materials.ts";

interface Finish {
  gloss?: number;
  metal?: number;
  /** The share of its colour that it gives off by itself. */
  glow?: number;
  isSphere?: boolean;
  hasSeam?: boolean;
}

const vertexShader = `
uniform mat4 poses[PARTS];
attribute vec4 tint, surface; // tint.a: is a sphere; surface: gloss, metal, glow, seam
attribute float part;
varying vec3 facing, toEye, own, colour;
varying vec4 finish;
varying float sheen;
void main() {
  mat4 pose = poses[int(part)];
  vec3 centre = pose[3].xyz, offset = mat3(pose) * position;
  toEye = normalize(cameraPosition - centre);
  if (tint.a > 0.) { // the camera's shifted lens would draw it as an egg
    vec3 right = normalize(vec3(toEye.z, 0., -toEye.x)), up = cross(toEye, right);
    offset = vec3(dot(offset, right), dot(offset, up), 0.) + toEye * dot(offset, toEye);
  }
  own = normal;
  colour = tint.rgb;
  finish = surface;
  sheen = 1. + dot(position.xy, vec2(-.014, .036)); // or a flat face looks like paper
  facing = mat3(pose) * normal;
  gl_Position = projectionMatrix * viewMatrix * vec4(centre + offset, 1.);
}`;

const fragmentShader = `
varying vec3 facing, toEye, own;
varying float sheen;
varying vec3 colour;
varying vec4 finish;
${LIGHT}
void main() {
  vec3 normal = normalize(facing);
  float seam = finish.w * smoothstep(.13, .08, min(abs(own.y), abs(own.x)));
  vec3 paint = mix(colour, vec3(.42, .13, .03), seam);
  vec3 shade = mix(lit(paint, normal), paint, finish.z) * sheen;
  float streak = normal.x + .35 - .1 * normal.y;
  shade *= 1. + finish.y * (1.3 / (1. + 14. * streak * streak) - .4);
  shade += finish.x * pow(max(dot(normal, normalize(SUN + toEye)), 0.), 36.);
  gl_FragColor = vec4(shade, 1.);
}`;

export class Solids {
  private readonly shapes: BufferGeometry[] = [];
  private readonly poses: Object3D[] = [];
  private matrices = new Float32Array();

  /** Takes over an indexed shape, and gives the object that places or hides it. */
  add(shape: BufferGeometry, colour: number, finish: Finish): Object3D {
    const { gloss = 0, metal = 0, glow = 0, isSphere = false, hasSeam = false } = finish;
    const attributes = {
      tint: [...channels(colour), Number(isSphere)],
      surface: [gloss, metal, glow, Number(hasSeam)],
      part: [this.shapes.length],
    };
    for (const [name, value] of Object.entries(attributes)) {
      const numbers = new Float32Array(shape.attributes.position.count * value.length);
      for (let at = 0; at < numbers.length; at += value.length) numbers.set(value, at);
      shape.setAttribute(name, new Float32BufferAttribute(numbers, value.length));
    }
    const pose = new Object3D();
    this.shapes.push(shape);
    this.poses.push(pose);
    return pose;
  }

  /** Call once, after the last `add`. */
  merge(): Mesh {
    const defines = { PARTS: this.poses.length };
    this.matrices = new Float32Array(16 * defines.PARTS);
    const uniforms = { poses: { value: this.matrices } };
    const material = new ShaderMaterial({ vertexShader, fragmentShader, defines, uniforms });
    return new Mesh(mergeGeometries(this.shapes.splice(0)), material);
  }

  update(): void {
    this.matrices.fill(0); // which leaves a hidden part with no size
    this.poses.forEach(({ visible, matrix, position, quaternion, scale }, index) => {
      if (visible) matrix.compose(position, quaternion, scale).toArray(this.matrices, 16 * index);
    });
  }
}
