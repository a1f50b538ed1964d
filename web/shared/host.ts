// Talks to the page that embeds this one. docs/publishing.md gives the protocol.

const listeners: Array<() => void> = [];

export const host = { paused: false, muted: false };

const ORDERS = new Map<unknown, Partial<typeof host>>([
  ["pause", { paused: true }],
  ["resume", { paused: false }],
  ["mute", { muted: true }],
  ["unmute", { muted: false }],
]);

export function onHostOrder(listener: () => void): void {
  listeners.push(listener);
}

/** Nothing private is ever told, so any embedding page may listen. */
export function tellHost(event: string, details: object): void {
  if (parent !== window) parent.postMessage({ triboom: event, ...details }, "*");
}

addEventListener("message", ({ source, data }) => {
  const order = source === parent && ORDERS.get(data?.triboom);
  if (!order) return;
  Object.assign(host, order);
  document.body.classList.toggle("paused", host.paused);
  for (const listener of listeners) listener();
});

// Releases still get through, so that nothing is left held down.
for (const input of ["pointerdown", "click", "keydown"]) {
  addEventListener(input, (event) => {
    if (!host.paused || (event as KeyboardEvent).key === "Tab") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}
