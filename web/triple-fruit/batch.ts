// An InstancedMesh whose members come and go, and which uploads only the ones that changed.

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  type InstancedMesh,
  type Material,
  type Matrix4,
} from "three";
import { emptyInstances } from "../puzzle/instances.ts";

const MOST = 400; // the most pieces in a level file, and rims for the free ones

export class Batch {
  readonly mesh: InstancedMesh;
  private readonly look = new InstancedBufferAttribute(new Float32Array(4 * MOST), 4);
  private readonly attributes: InstancedBufferAttribute[];
  private readonly members: object[] = [];

  /** The material reads four numbers of each member from the attribute `look`. */
  constructor(geometry: BufferGeometry, material: Material) {
    this.mesh = emptyInstances(geometry.setAttribute("look", this.look), material, MOST);
    this.recount();
    this.attributes = [this.mesh.instanceMatrix, this.look];
    this.look.setUsage(DynamicDrawUsage);
  }

  /** Adds the member if it is new. */
  write(member: object, matrix: Matrix4, look: number[]): void {
    let index = this.members.indexOf(member);
    if (index < 0) {
      index = this.members.push(member) - 1;
      this.recount();
    }
    this.mesh.setMatrixAt(index, matrix);
    this.look.set(look, 4 * index);
    this.upload(index);
  }

  remove(member: object): void {
    const index = this.members.indexOf(member);
    if (index < 0) return;
    const last = this.members.pop()!;
    this.recount();
    if (last === member) return;
    this.members[index] = last;
    for (const attribute of this.attributes) attribute.copyAt(index, attribute, this.mesh.count);
    this.upload(index);
  }

  /** Three.js would set up the draw call of an empty mesh all the same. */
  private recount(): void {
    this.mesh.count = this.members.length;
    this.mesh.visible = this.mesh.count > 0;
  }

  private upload(index: number): void {
    for (const attribute of this.attributes) {
      attribute.addUpdateRange(index * attribute.itemSize, attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }
}
