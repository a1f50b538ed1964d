// The service worker. It keeps one whole release, and touches no cache but its own.

import { PrecacheController } from "workbox-precaching";

/** Written above this script when the site is put together. */
declare const RELEASE: {
  id: string;
  assets: string;
  files: Array<{ url: string; revision: string | null }>;
};

// The little that is used of a service worker's scope; its own types clash with the DOM's.
interface WorkerEvent extends MessageEvent {
  request: Request;
  resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
  addRoutes?(route: object): Promise<void>;
}
const scope = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    get(id: string): Promise<{ postMessage(message: string): void } | undefined>;
    matchAll(options: object): Promise<Array<{ url: string }>>;
  };
};

const PATIENCE_MS = 1000;
/** In the cache while the host is known to have another release. */
const OUTDATED = `outdated-${RELEASE.id}`;

/** `Vary` can hide a kept file from the browser's own look, and a kept page cannot redirect. */
function keepable(response: Response): Response | null {
  if (!response.ok) return null;
  const headers = new Headers(response.headers);
  const isPlain = /^(accept-encoding)?$/i.test(headers.get("Vary") ?? "") && !response.redirected;
  headers.delete("Vary");
  return isPlain ? response : new Response(response.body, { headers }); // a copy loads more slowly
}

const precache = new PrecacheController({
  plugins: [{ cacheWillUpdate: ({ response }) => Promise.resolve(keepable(response)) }],
});
precache.addToCacheList(RELEASE.files);
const { cacheName } = precache.strategy;

function keptUrl(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  const file = origin + pathname;
  return [file, `${file}index.html`, `${file}.html`].find((url) => precache.getCacheKeyForURL(url));
}

/** Says whether the host has another release, and remembers that. */
async function askHost(address: string, url: string, kept: Response): Promise<boolean> {
  // A site that has moved to another origin answers with no text, and so counts as changed.
  const fresh = await fetch(address, { cache: "no-cache", mode: "no-cors" });
  if (fresh.status >= 400) return false;
  const text = await fresh.clone().text(), hasChanged = !text.includes(RELEASE.id);
  const cache = await caches.open(cacheName);
  await (hasChanged ? cache.put(OUTDATED, new Response()) : cache.delete(OUTDATED));
  const wasEdited = !hasChanged && text !== await kept.text();
  if (wasEdited) await cache.put(precache.getCacheKeyForURL(url)!, keepable(fresh)!);
  return hasChanged;
}

async function freshOr(kept: Response, request: Request): Promise<Response> {
  const slow = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await Promise.race([fetch(request).catch(() => null), slow]);
  return fresh && fresh.status < 400 ? fresh : kept;
}

// A page names its assets by their content, so either page is whole. The kept one opens at once,
// and is told if the host has another. From then on the host's comes first, since it
// may have written saves that this release cannot read.
async function openPage(event: WorkerEvent, url: string): Promise<Response> {
  const { request, resultingClientId } = event;
  const [kept, isOutdated] = await Promise.all([
    precache.matchPrecache(url),
    caches.match(OUTDATED, { cacheName }),
  ]);
  if (!kept) return fetch(request);
  const recall = async (hasChanged: boolean) => {
    if (!hasChanged || isOutdated) return;
    (await scope.clients.get(resultingClientId))?.postMessage("outdated");
  };
  event.waitUntil(askHost(request.url, url, kept.clone()).then(recall, () => {}));
  return isOutdated ? freshOr(kept, request) : kept;
}

scope.addEventListener("install", (event) => {
  precache.install(event);
  // A browser that takes this finds the assets by itself, which is quicker than asking here.
  event.addRoutes?.({ condition: { urlPattern: `${RELEASE.assets}*` }, source: { cacheName } });
});

scope.addEventListener("activate", (event) => {
  precache.activate(event);
  event.waitUntil(scope.clients.claim());
});

scope.addEventListener("fetch", (event) => {
  const { request } = event, url = request.method === "GET" && keptUrl(request.url);
  if (!url) return;
  if (request.mode === "navigate") event.respondWith(openPage(event, url));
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
