// Instances that come and go.

import type { BufferGeometry, Material, Matrix4 } from "three";
import { Instances, MATRIX } from "../puzzle/instances.ts";

const MOST = 400; // the most pieces in a level file, and rims for the free ones

export class Batch extends Instances {
  private readonly members: object[] = [];
  private readonly places = new Map<object, number>();
  private firstChanged = 0;

  /** The material reads four numbers of each member from the attribute `look`. */
  constructor(geometry: BufferGeometry, material: Material) {
    super(geometry, material, ["look"], MOST);
  }

  /** Adds the member if it is new. */
  write(member: object, matrix: Matrix4, look: number[]): void {
    let place = this.places.get(member);
    if (place === undefined) this.places.set(member, place = this.members.push(member) - 1);
    this.numbers.set(matrix.elements, place * this.stride);
    this.numbers.set(look, place * this.stride + MATRIX);
    if (place < this.firstChanged) this.firstChanged = place;
  }

  remove(member: object): void {
    const place = this.places.get(member), { members, stride } = this;
    if (place === undefined) return;
    const last = members.pop()!, from = members.length * stride;
    if (last !== member) this.places.set(members[place] = last, place);
    this.places.delete(member);
    this.numbers.copyWithin(place * stride, from, from + stride);
    if (place < this.firstChanged) this.firstChanged = place;
  }

  /** Call before each frame is drawn. */
  flush(): void {
    if (this.firstChanged === MOST) return;
    this.show(this.members.length, this.firstChanged);
    this.firstChanged = MOST;
  }
}
