// A game's one sheet of pictures, for its shaders and for the page's icons alike.

import { LinearMipmapNearestFilter, SRGBColorSpace, Texture } from "three";
import { sheet } from "./sheet.ts";

export interface AtlasIndex {
  columns: number;
  cells: Record<string, number>;
}

export class Atlas {
  readonly texture = new Texture();
  /** GLSL: `cellOrigin(cell) + uv * CELL` is the place `uv` within a cell, from its top left. */
  readonly glsl: string;
  private picture = "";

  constructor(private readonly index: AtlasIndex) {
    this.texture.colorSpace = SRGBColorSpace;
    this.texture.minFilter = LinearMipmapNearestFilter; // half the reads of blending two levels
    this.texture.flipY = false;
    this.glsl = `
      const float CELL = 1.0 / ${index.columns}.0;
      vec2 cellOrigin(float cell) {
        float row = floor((cell + 0.5) * CELL);
        return vec2(cell * CELL - row, row * CELL);
      }`;
  }

  async load(): Promise<void> {
    const { file, image } = await sheet();
    this.picture = `url(${URL.createObjectURL(file)})`;
    this.texture.image = image;
    this.texture.needsUpdate = true;
  }

  /** -1 where there is no such picture. */
  cell(name: string): number {
    return this.index.cells[name] ?? -1;
  }

  /** Once loaded, makes those of the named pictures that exist a background, the first on top. */
  paint(target: HTMLElement, ...names: string[]): void {
    const { columns } = this.index, step = 100 / (columns - 1);
    const layers = names.map((name) => this.cell(name)).filter((cell) => cell >= 0);
    target.style.backgroundImage = layers.map(() => this.picture).join();
    target.style.backgroundSize = `${columns * 100}%`;
    target.style.backgroundPosition = layers
      .map((cell) => `${cell % columns * step}% ${Math.floor(cell / columns) * step}%`).join();
  }
}
