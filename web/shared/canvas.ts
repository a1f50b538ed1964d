// The game's canvas and its WebGL context, which a page's two scripts share.

import { oncePerPage } from "./once.ts";

const SHARPEST = 2; // pixel ratio; more costs far more than it shows

export const pixelRatio = (): number => Math.min(devicePixelRatio, SHARPEST);

export function bufferSize(...lengths: [number, number]): { width: number; height: number } {
  const [width, height] = lengths.map((length) => Math.max(1, Math.round(length * pixelRatio())));
  return { width, height };
}

/** It is made before the page has a place for it. Three.js is handed this same context. */
export function stageCanvas(): HTMLCanvasElement {
  return oncePerPage("Canvas", () => {
    const size = bufferSize(innerWidth, innerHeight); // so that its buffers are made only once
    const canvas = Object.assign(document.createElement("canvas"), size);
    canvas.getContext("webgl2", { antialias: true });
    return canvas;
  });
}
