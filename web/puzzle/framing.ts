// Fits an orthographic camera so that a scene fills the part of the page that CSS leaves for it.

import { type OrthographicCamera, Raycaster, Vector2 } from "three";
import { element } from "../shared/page.ts";
import type { Stage } from "../shared/stage.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export class Framing {
  readonly area = element("#board");
  /** CSS pixels in one world unit. */
  unit = 1;
  /** Kept, since measuring it at each press would force a layout. */
  canvasBox = new DOMRect();
  private bounds: Bounds = { left: 0, right: 1, bottom: 0, top: 1 };
  private readonly raycaster = new Raycaster();

  constructor(private readonly stage: Stage<OrthographicCamera>) {
    stage.onResize(() => this.fit(this.bounds));
  }

  fit(bounds: Bounds): void {
    this.bounds = bounds;
    const { camera, canvas } = this.stage;
    const area = this.area.getBoundingClientRect(),
      whole = this.canvasBox = canvas.getBoundingClientRect();
    const { left, right, bottom, top } = bounds;
    const [width, height] = [Math.max(1, area.width), Math.max(1, area.height)];
    this.unit = Math.min(width / (right - left), height / (top - bottom));
    camera.left = (left + right) / 2 - (area.left + area.width / 2 - whole.left) / this.unit;
    camera.top = (top + bottom) / 2 + (area.top + area.height / 2 - whole.top) / this.unit;
    camera.right = camera.left + whole.width / this.unit;
    camera.bottom = camera.top - whole.height / this.unit;
    camera.updateProjectionMatrix();
    this.stage.wake();
  }

  toViewport({ x, y }: Point): Point {
    const { left, top } = this.stage.camera, whole = this.canvasBox;
    return { x: whole.left + (x - left) * this.unit, y: whole.top + (top - y) * this.unit };
  }

  /** Where the middle of an element is in the world. */
  worldOf(target: Element): Point {
    const { left, top, width, height } = target.getBoundingClientRect();
    const { x, y } = this.rayThrough({ x: left + width / 2, y: top + height / 2 }).ray.origin;
    return { x, y };
  }

  rayThrough({ x, y }: Point): Raycaster {
    const { left, top, width, height } = this.canvasBox;
    const place = new Vector2(2 * (x - left) / width - 1, 1 - 2 * (y - top) / height);
    this.raycaster.setFromCamera(place, this.stage.camera);
    return this.raycaster;
  }
}
