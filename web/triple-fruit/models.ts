/** The pieces' geometry and their one toon material, both made by builder/art/triple_fruit. */

import {
  BufferAttribute,
  BufferGeometry,
  type IUniform,
  ShaderMaterial,
  type Texture,
} from "three";
import atlas from "../generated/triple-fruit/atlas.json" with { type: "json" };
import { fragmentShader, vertexShader } from "./toon.ts";

/** Values for the first component of the `look` attribute. */
export const EXPRESSIONS = atlas.expressions;

export type Models = (kind: string) => BufferGeometry;

/**
 * Gives each kind's geometry, outline included, inside the unit ball. Backs are left out, so a piece
 * may spin freely about z but tilt only 30 degrees from facing the camera.
 */
export function readModels(file: ArrayBuffer): Models {
  const made = new Map<string, BufferGeometry>(); // a level needs only a few
  return (kind) => made.get(kind) ?? made.set(kind, readGeometry(file, kind)).get(kind)!;
}

function readGeometry(file: ArrayBuffer, wanted: string): BufferGeometry {
  const vertexBytes = atlas.attributes.reduce((sum, { size }) => sum + size, 0);
  let offset = 0;
  for (const { kind, vertices, indices } of atlas.models) {
    if (kind !== wanted) {
      offset += vertices * vertexBytes + indices;
      continue;
    }
    const geometry = new BufferGeometry();
    for (const { name, size, scale } of atlas.attributes) {
      const bytes = new Int8Array(file, offset, vertices * size);
      const values = new Float32Array(bytes.length);
      for (let at = 0; at < values.length; at++) values[at] = bytes[at] / scale;
      geometry.setAttribute(name, new BufferAttribute(values, size));
      offset += bytes.length;
    }
    const corners = new Uint16Array(new Int8Array(file, offset, indices)); // each from the last
    for (let at = 1; at < indices; at++) corners[at] += corners[at - 1];
    return geometry.setIndex(new BufferAttribute(corners, 1));
  }
  throw new Error(`There is no model of a ${wanted}`);
}

/**
 * The material for every kind's InstancedMesh. Give each geometry an instanced vec4 named `look`:
 * one of EXPRESSIONS, the shade (0 free to 1 deeply covered), a white flash (0 to 1) and, for a
 * copy that is drawn as a rim behind its piece, that rim's width.
 */
export function toonMaterial(texture: Texture, pixelsPerUnit: IUniform<number>): ShaderMaterial {
  const lighting = Object.entries(atlas.lighting).map(([name, parts]) => [name, `vec3(${parts})`]);
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { atlas: { value: texture }, pixelsPerUnit },
    defines: {
      ...Object.fromEntries(lighting),
      COLUMNS: atlas.columns.toFixed(1),
      SWATCH_COLUMNS: atlas.swatchColumns.toFixed(1),
    },
  });
}
