// The remembered switches, which every page of the site shares.

import { read, write } from "./storage.ts";

const NAMES = ["music", "effects", "vibration"] as const;
type Name = typeof NAMES[number];

const key = (name: Name) => `triboom:${name}`;
const inputFor = (name: Name) => document.querySelector<HTMLInputElement>(`[data-switch=${name}]`);
const listeners: Array<() => void> = [];

export const switches = { music: true, effects: true, vibration: true };

export function onSwitch(listener: () => void): void {
  listeners.push(listener);
}

function set(name: Name, on: boolean): void {
  switches[name] = on;
  const input = inputFor(name);
  if (input) input.checked = on;
  for (const listener of listeners) listener();
}

for (const name of NAMES) {
  const recall = () => set(name, read(key(name)) !== "off");
  recall();
  addEventListener("storage", (event) => event.key === key(name) && recall());
  addEventListener("pageshow", (event) => event.persisted && recall());
  inputFor(name)?.addEventListener("change", () => {
    set(name, !switches[name]);
    write(key(name), switches[name] ? "on" : "off");
  });
}

if (!("vibrate" in navigator)) inputFor("vibration")?.closest("label")?.remove(); // as on iPhones

export function vibrate(ms: number): void {
  // Before the first finger lifts, the browser refuses and complains in the console.
  if (switches.vibration && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(ms);
  }
}
