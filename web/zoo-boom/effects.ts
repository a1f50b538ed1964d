// What bursts and blasts look like.

import type { Color } from "three";
import type { Point } from "../puzzle/framing.ts";
import type { Particles } from "../puzzle/particles.ts";

const GOLD = ["#ffe24a", "#ffffff"];
const RAINBOW = ["#ff4d5e", "#ffa52a", "#ffe93a", "#59e04a", "#38b6ff", "#b567ff"];

export function burst(particles: Particles, at: Point, colour: Color): void {
  const flung = { speed: 7, gravity: 13, life: 0.65 };
  particles.spray(at, {
    sprite: "ring",
    colours: GOLD,
    count: 1,
    size: 0.6,
    life: 0.25,
    swell: 1.3,
  });
  particles.spray(at, { ...flung, sprite: "shard", colours: [colour], count: 5, size: 0.42 });
  particles.spray(at, {
    ...flung,
    sprite: "star",
    colours: GOLD,
    count: 2,
    size: 0.42,
    gravity: 4,
  });
}

export function sparkle(particles: Particles, at: Point): void {
  particles.spray(at, {
    sprite: "spark",
    colours: GOLD,
    count: 8,
    size: 0.55,
    life: 0.55,
    speed: 5,
  });
}

export function blast(particles: Particles, at: Point, name: string): void {
  const ring = (colour: string, swell: number) =>
    particles.spray(at, { sprite: "ring", colours: [colour], count: 1, size: 1, life: 0.4, swell });
  if (name === "skunk") {
    const colours = ["#b6f05a", "#d9a8ff", "#8fdc3c", "#ffffff"];
    const cloud = { sprite: "puff", colours, size: 0.75, life: 0.6, swell: 1 };
    particles.spray(at, { ...cloud, count: 12, speed: 5.5 });
    particles.spray(at, { ...cloud, count: 4, speed: 1.5 });
    ring("#ffffff", 3.4);
  } else if (name === "chameleon" || name === "everything") {
    const stars = { sprite: "star", colours: RAINBOW, size: 0.7, life: 0.9 };
    for (const speed of [10, 20]) particles.spray(at, { ...stars, count: 24, speed });
    RAINBOW.forEach((colour, band) => band % 2 || ring(colour, 7 - band));
  } else {
    const quarters = { "tiger-row": [0, 2], "tiger-column": [1, 3] }[name] ?? [0, 1, 2, 3];
    const spread = name === "wide-cross" ? 0.4 : 0.06, colours = ["#ffa52a", ...GOLD];
    for (const quarter of quarters) {
      const streak = { colours, direction: quarter * Math.PI / 2, spread, life: 0.5 };
      for (const speed of [10, 22, 38]) {
        particles.spray(at, { ...streak, sprite: "puff", count: 3, size: 0.6, speed, swell: 0.8 });
        particles.spray(at, { ...streak, sprite: "spark", count: 3, size: 1.1, speed });
      }
    }
    ring("#ffe24a", 1.8);
  }
}
