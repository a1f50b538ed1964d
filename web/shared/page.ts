// The document around a game: its elements, its files, and what to say when it cannot start.

import { tellHost } from "./host.ts";
import { sessionPython } from "./python.ts";

export function element<Kind extends Element = HTMLElement>(selector: string): Kind {
  const found = document.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** A fresh copy of what a `<template>` holds. */
export function stamp(selector: string): HTMLElement {
  const original = element<HTMLTemplateElement>(selector).content.firstElementChild!;
  return original.cloneNode(true) as HTMLElement;
}

/** What the server wrote into the page for its script. */
export function pageData<Data>(): Data {
  return JSON.parse(element("#page-data").textContent);
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let isStill = stillness.matches; // asking anew each time can force a layout
stillness.addEventListener("change", ({ matches }) => isStill = matches);

export const wantsStillness = (): boolean => isStill;

const bumps = new WeakMap<Element, Animation>();

export function bump(target: Element): void {
  if (wantsStillness()) return;
  const earlier = bumps.get(target), scale = [1, 1.28, 0.96, 1];
  if (earlier) earlier.currentTime = 0; // which plays it again, far more cheaply than a new one
  else bumps.set(target, target.animate({ scale }, { duration: 260, easing: "ease-out" }));
}

/** Chromium takes a swipe for a fling even where nothing scrolls, and drops the tap that stops it. */
export function forbidFlings(surface: Element): void {
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}

/** Runs a game's start-up, and explains itself if that fails. */
export async function launch(start: () => Promise<void>): Promise<void> {
  const explain = (reason: string) => document.body.dataset.state = reason;
  if (typeof WebAssembly !== "object") return void explain("no-webassembly");
  try {
    await sessionPython().underWay; // or building the scene would hold up its start
    await start();
  } catch (error) {
    const lacksWebGl = !document.createElement("canvas").getContext("webgl2");
    explain(lacksWebGl ? "no-webgl" : "failed");
    if (!lacksWebGl) throw error;
  }
}

/** Call just before the first drawing, so that measuring the page for it is the only layout. */
export function reveal(): void {
  document.body.dataset.state = "playable";
}

/** Call once the finished scene has been drawn, in the same task as `reveal`. */
export function markPlayable(inspect: () => unknown): void {
  Object.assign(window, { triboom: { inspect: () => structuredClone(inspect()) } });
  // The frame that puts that drawing on the screen.
  requestAnimationFrame(() => performance.mark("playable"));
  tellHost("ready", { game: document.documentElement.dataset.page });
}
