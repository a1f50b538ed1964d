// The game's canvas and its WebGL context, which a page's two scripts share.

const SHARPEST = 2; // pixel ratio; more costs far more than it shows

export const pixelRatio = (): number => Math.min(devicePixelRatio, SHARPEST);

export function wantedSize(canvas: HTMLCanvasElement): { width: number; height: number } {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight]
    .map((length) => Math.max(1, Math.round(length * pixelRatio())));
  return { width, height };
}

/** Three.js is handed this same context when it asks the canvas for one. */
export function openContext(): void {
  const canvas = document.querySelector<HTMLCanvasElement>("#stage")!;
  Object.assign(canvas, wantedSize(canvas)); // so that its buffers are made only once
  canvas.getContext("webgl2", { antialias: true });
}
