// An InstancedMesh whose matrices and other numbers share one buffer, so that one upload does.

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  type Material,
} from "three";

export const MATRIX = 16;

export class Instances {
  readonly mesh: InstancedMesh;
  /** For each instance, its matrix and then four numbers for each field. All begin as zeros. */
  readonly numbers: Float32Array;
  readonly stride: number;
  private readonly buffer: InstancedInterleavedBuffer;

  constructor(shape: BufferGeometry, material: Material, fields: string[], most: number) {
    this.stride = MATRIX + 4 * fields.length;
    this.numbers = new Float32Array(this.stride * most);
    this.buffer = new InstancedInterleavedBuffer(this.numbers, this.stride);
    this.buffer.setUsage(DynamicDrawUsage);
    fields.forEach((name, place) => {
      shape.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, MATRIX + 4 * place));
    });
    const instanceMatrix = new InterleavedBufferAttribute(this.buffer, MATRIX, 0);
    Object.assign(instanceMatrix, { dispose() {} }); // the mesh calls it; the shape frees the buffer
    this.mesh = Object.assign(new InstancedMesh(shape, material, 0), { instanceMatrix });
  }

  /** Draws the first `count`, after uploading those from `firstChanged` on. */
  show(count: number, firstChanged = 0): void {
    const { mesh, buffer, stride } = this;
    mesh.count = count;
    mesh.visible = count > 0; // Three.js would set up an empty draw call all the same
    if (firstChanged >= count) return;
    buffer.addUpdateRange(firstChanged * stride, (count - firstChanged) * stride);
    buffer.needsUpdate = true;
  }
}
