// Fetches and decodes the atlas's picture, which a puzzle's early script sets going.

import { assetBytes } from "../shared/assets.ts";
import { oncePerPage } from "../shared/once.ts";

async function decode(): Promise<{ file: Blob; image: ImageBitmap }> {
  // In Chromium, `Response.blob()` can hang or fail while the page's preload is still arriving.
  const bytes = await assetBytes(`${document.documentElement.dataset.page}/atlas.webp`);
  const file = new Blob([bytes], { type: "image/webp" });
  return { file, image: await createImageBitmap(file, { premultiplyAlpha: "none" }) };
}

export const sheet = (): ReturnType<typeof decode> => oncePerPage("Sheet", decode);
