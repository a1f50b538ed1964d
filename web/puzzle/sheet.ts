// Fetches and decodes the atlas's picture, which a puzzle's early script sets going.

import { assetUrl, download } from "../shared/assets.ts";
import { oncePerPage } from "../shared/once.ts";

async function decode(): Promise<{ file: Blob; image: ImageBitmap }> {
  const file =
    await (await download(assetUrl(`${document.documentElement.dataset.page}/atlas.webp`))).blob();
  return { file, image: await createImageBitmap(file, { premultiplyAlpha: "none" }) };
}

export const sheet = (): ReturnType<typeof decode> => oncePerPage("Sheet", decode);
