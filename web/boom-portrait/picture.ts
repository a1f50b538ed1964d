// The picture on the target: a texture, or a hole in the canvas with the image behind it.

import { Mesh, NoBlending, PlaneGeometry, ShaderMaterial, Texture } from "three";
import lane from "../generated/boom-portrait/lane.json" with { type: "json" };
import type { Show } from "../generated/boom-portrait/messages.ts";
import { element } from "../shared/page.ts";
import type { Box } from "./lens.ts";
import { OVERLAY } from "./materials.ts";

const TEXELS = 1024;
const BEHIND_PIXELS = 512; // the side of #behind before its transform

/** The cropped picture, or null if the browser keeps its pixels from us. */
function copy(image: HTMLImageElement, { left, top, side }: Show, texels: number) {
  const canvas = document.createElement("canvas"), zoom = texels / side;
  canvas.width = canvas.height = texels;
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.imageSmoothingQuality = zoom < 1 ? "high" : "low";
  try {
    // Browsers disagree about a source rectangle within an SVG, so the whole image is drawn.
    context.drawImage(image, -left * zoom, -top * zoom, image.width * zoom, image.height * zoom);
    context.getImageData(0, 0, 1, 1);
    return canvas;
  } catch {
    return null;
  }
}

/** A site's own picture is never an SVG, which enlarging would sharpen, nor too large. */
function prepared(image: HTMLImageElement, crop: Show) {
  return image.width === image.height ? image : copy(image, crop, crop.side);
}

export class Picture {
  private readonly behind = element("#behind");
  private placed = { x: 0, y: 0, width: 0 };
  private readonly material = new ShaderMaterial({
    ...OVERLAY,
    uniforms: { map: { value: null }, opacity: { value: 1 } },
    vertexShader: `
      varying vec2 spot;
      void main() {
        spot = uv;
        gl_Position = projectionMatrix * viewMatrix * modelMatrix * vec4(position, 1.);
      }`,
    // No light, fog or conversion touches it, so its colours are true.
    fragmentShader: `
      uniform sampler2D map;
      uniform float opacity;
      varying vec2 spot;
      void main() { gl_FragColor = texture2D(map, spot, -.6) * opacity; }`,
  });
  readonly mesh = new Mesh(new PlaneGeometry(lane.PICTURE_SIZE, lane.PICTURE_SIZE), this.material);

  show(image: HTMLImageElement, crop: Show, isSitesOwn: boolean): void {
    const { map, opacity } = this.material.uniforms;
    const pixels = isSitesOwn ? prepared(image, crop) : copy(image, crop, TEXELS);
    map.value?.dispose();
    map.value = pixels &&
      Object.assign(new Texture(pixels), { premultiplyAlpha: true, needsUpdate: true });
    opacity.value = pixels ? 1 : 0;
    this.material.blending = pixels ? OVERLAY.blending : NoBlending;
    this.behind.hidden = pixels !== null;
    if (pixels) return this.behind.replaceChildren();
    const [left, top, width, height] = [-crop.left, -crop.top, image.width, image.height].map(
      (length) => `${100 * length / crop.side}%`,
    );
    Object.assign(image.style, { left, top, width, height });
    image.alt = "";
    this.behind.replaceChildren(image);
  }

  /** Keeps the image behind its hole, a little larger so that no seam shows. */
  place({ x, y, width }: Box): void {
    const { placed } = this;
    if (x === placed.x && y === placed.y && width === placed.width) return;
    this.placed = { x, y, width };
    const scale = (width + 1.5) / BEHIND_PIXELS;
    this.behind.style.transform = `translate(${x - 0.75}px, ${y - 0.75}px) scale(${scale})`;
  }
}
