// The canvas and its clock. It draws only while something moves.

import { type Camera, type IUniform, Mesh, type Object3D, Scene, WebGLRenderer } from "three";
import { bufferSize, pixelRatio, stageCanvas } from "./canvas.ts";
import { host, onHostOrder } from "./host.ts";
import { element } from "./page.ts";

const LONGEST_STEP_MS = 100; // a hidden tab or a stall never makes things jump

/** Until it is disposed of, each thing that was drawn keeps Three.js's record of a lost context. */
function forget(part: Object3D): void {
  if (!(part instanceof Mesh)) return;
  const uniforms = Object.values<IUniform>(part.material.uniforms).map(({ value }) => value);
  for (const kept of [part, part.geometry, part.material, ...uniforms]) kept?.dispose?.();
}

/** Call after changing its position or scale. */
export function moved(part: Object3D): void {
  part.matrixWorld.compose(part.position, part.quaternion, part.scale);
  part.updateMatrixWorld(); // a camera then takes the inverse
}

export class Stage<View extends Camera = Camera> {
  readonly canvas = Object.assign(stageCanvas(), { id: "stage", ariaHidden: "true" });
  readonly renderer: WebGLRenderer;
  pixelRatio = 1;
  private readonly scene = new Scene();
  private readonly movers: Array<(ms: number) => boolean> = [];
  private readonly resizers: Array<() => void> = [];
  private waitingForPaint: Array<() => void> = [];
  private lastFrame: number | null = null;
  private requested = false;
  private started = false;

  constructor(readonly camera: View) {
    element("#loading").before(this.canvas);
    this.renderer = new WebGLRenderer({ canvas: this.canvas, antialias: true, alpha: true });
    // Whatever moves the camera or a mesh updates its matrices, which spares every other frame.
    this.scene.matrixWorldAutoUpdate = camera.matrixWorldAutoUpdate = false;
    this.renderer.debug.checkShaderErrors = false; // the check stalls until shaders compile
    this.canvas.addEventListener("webglcontextlost", () => this.scene.traverse(forget));
    this.canvas.addEventListener("webglcontextrestored", () => this.wake());
    onHostOrder(() => this.wake());
    addEventListener("pagehide", () => this.releaseWaiters());
    document.addEventListener("visibilitychange", () => {
      this.lastFrame = null;
      this.releaseWaiters();
    });
  }

  /** `move` is given the time since the last frame, and says whether it wants another. */
  onFrame(move: (ms: number) => boolean): void {
    this.movers.push(move);
  }

  onResize(resize: () => void): void {
    this.resizers.push(resize);
  }

  add(...parts: Object3D[]): void {
    this.scene.add(...parts);
  }

  /** Call once every material is in the scene. The GPU compiles them while this thread goes on. */
  compile(): void {
    this.renderer.compile(this.scene, this.camera);
    this.renderer.getContext().flush();
  }

  /** Draws the first frame, and from then on follows the size of the canvas and of `watched`. */
  start(...watched: Element[]): void {
    this.resize();
    this.started = true;
    this.draw(0);
    let sizes = "";
    const follow = () => {
      const boxes = [this.canvas, ...watched].map((part) => part.getBoundingClientRect());
      const before = sizes;
      sizes = JSON.stringify([boxes, devicePixelRatio]);
      if (!before || sizes === before) return;
      this.resize();
      this.draw(0); // resizing clears the canvas, so waiting a frame would flicker
    };
    follow();
    const observer = new ResizeObserver(follow);
    for (const part of [this.canvas, ...watched]) observer.observe(part);
    addEventListener("resize", follow);
  }

  wake(): void {
    if (this.requested || !this.started || host.paused) return;
    this.requested = true;
    requestAnimationFrame((now) => {
      this.requested = false;
      const ms = this.lastFrame === null ? 1000 / 60 : now - this.lastFrame;
      this.lastFrame = now;
      this.draw(Math.min(ms, LONGEST_STEP_MS));
      if (!this.requested) this.lastFrame = null;
    });
  }

  /** Resolves after the next frame, or as soon as it is clear that none will come. */
  painted(): Promise<void> {
    if (document.hidden || !this.started || host.paused) return Promise.resolve();
    this.wake();
    return new Promise((resolve) => this.waitingForPaint.push(resolve));
  }

  private draw(ms: number): void {
    let moving = false;
    for (const move of this.movers) moving = move(ms) || moving;
    this.renderer.render(this.scene, this.camera);
    if (moving) this.wake();
    if (this.waitingForPaint.length) setTimeout(() => this.releaseWaiters());
  }

  private releaseWaiters(): void {
    const waiting = this.waitingForPaint;
    this.waitingForPaint = [];
    for (const resolve of waiting) resolve();
  }

  private resize(): void {
    this.pixelRatio = pixelRatio();
    const { width, height } = bufferSize(this.canvas.clientWidth, this.canvas.clientHeight);
    if (width !== this.canvas.width || height !== this.canvas.height) {
      this.renderer.setSize(width, height, false);
    }
    for (const resize of this.resizers) resize();
  }
}
