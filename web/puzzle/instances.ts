import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
} from "three";

/** With room for `most`, whose matrices are all zeros: Three.js would fill them one by one. */
export function emptyInstances(shape: BufferGeometry, material: Material, most: number) {
  const mesh = new InstancedMesh(shape, material, 0);
  mesh.instanceMatrix = new InstancedBufferAttribute(new Float32Array(16 * most), 16);
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  return mesh;
}
