// Every bundle, a page's or a worker's, lies one folder below its release's root.
const bundle = globalThis.document?.currentScript?.getAttribute("src") ?? "";
const root = new URL("..", new URL(bundle, location.href));

export const assetUrl = (name: string): string => new URL(name, root).href;

export async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

export async function assetBytes(name: string): Promise<ArrayBuffer> {
  return (await download(assetUrl(name))).arrayBuffer();
}
