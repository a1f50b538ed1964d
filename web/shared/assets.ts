// Every bundle lies one folder below its release's root.
export const assetUrl = (name: string): string => new URL(`../${name}`, import.meta.url).href;

export async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

export async function assetBytes(name: string): Promise<ArrayBuffer> {
  return (await download(assetUrl(name))).arrayBuffer();
}
