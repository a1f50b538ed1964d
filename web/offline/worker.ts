// The service worker. It keeps one whole release, and touches no cache but its own.

import { PrecacheController } from "workbox-precaching";

/** Written above this script when the site is put together. */
declare const RELEASE: { id: string; files: Array<{ url: string; revision: string | null }> };

// The little that is used of a service worker's scope; its own types clash with the DOM's.
interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const scope = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<Array<{ url: string }>> };
};

const PATIENCE_MS = 1000;
const precache = new PrecacheController();
precache.addToCacheList(RELEASE.files);

function keptUrl(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  const file = origin + pathname;
  return [file, `${file}index.html`, `${file}.html`].find((url) => precache.getCacheKeyForURL(url));
}

// A page names its assets by their content, so either page is whole. The network's is preferred,
// so that someone who has just published or edited the site sees it.
async function freshOrKept(request: Request, url: string): Promise<Response> {
  const fresh = fetch(request);
  const slow = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), slow]);
  if (response && response.status < 400) return response;
  return await precache.matchPrecache(url) ?? fresh;
}

scope.addEventListener("install", (event) => precache.install(event));

scope.addEventListener("activate", (event) => {
  precache.activate(event);
  event.waitUntil(scope.clients.claim());
});

scope.addEventListener("fetch", (event) => {
  const { request } = event, url = request.method === "GET" && keptUrl(request.url);
  if (!url) return;
  if (request.mode === "navigate") event.respondWith(freshOrKept(request, url));
  else event.respondWith(precache.matchPrecache(url).then((kept) => kept ?? fetch(request)));
});

scope.addEventListener("message", (event) => {
  event.waitUntil((async () => {
    // Taking over drops the old release's files, which another open page may still need.
    const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
    const alone = pages.filter(({ url }) => keptUrl(url)).length === 1;
    const swaps = alone && (event.data ?? RELEASE.id) === RELEASE.id;
    if (swaps) await scope.skipWaiting();
    event.ports[0].postMessage(swaps);
  })());
});
