// Installs the service worker, and moves to a new release when the player is between levels.

let registration: ServiceWorkerRegistration | undefined;

let isUntouched = true;
for (const input of ["pointerdown", "keydown", "drop"]) {
  addEventListener(input, () => isUntouched = false, { capture: true, once: true });
}

try {
  // This page came from the cache, and the host has a newer one.
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data === "outdated" && isUntouched) location.reload();
  });
} catch {
  // Plain http on a local network has no service workers, and a portal's frame may forbid them.
}

/** Call once the page has all that it needs, so that caching the rest never slows it. */
export async function keepOffline(): Promise<void> {
  const script = document.documentElement.dataset.serviceWorker;
  try {
    if (script) registration = await navigator.serviceWorker.register(script);
  } catch {
    return;
  }
  const offer = () => askWaiting(document.documentElement.dataset.release!);
  offer();
  registration?.addEventListener("updatefound", () => {
    registration!.installing?.addEventListener("statechange", offer);
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/** Call when all is saved and a reload would lose nothing. */
export async function swapRelease(): Promise<void> {
  if (await askWaiting(null)) location.reload();
}

/** Asks the waiting release to take over, if it is `release` or that is null. Says if it did. */
function askWaiting(release: string | null): Promise<boolean> | false {
  if (!registration?.waiting) return false;
  const { port1, port2 } = new MessageChannel();
  registration.waiting.postMessage(release, [port2]);
  return new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
}
