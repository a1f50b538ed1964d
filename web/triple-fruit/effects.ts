// What a press, a triple and a crumbling rock throw into the air.

import index from "../generated/triple-fruit/atlas.json" with { type: "json" };
import type { Particles } from "../puzzle/particles.ts";
import type { Pose } from "./pose.ts";

const JUICE: Record<string, string> = index.colours;
const GOLD = ["#ffd21f", "#fff3a0"];
const STONE = ["#a9a3b0", "#7d7888", "#cfc9d2"];

export function burst(particles: Particles, at: Pose, kind: string, streak: number): void {
  const size = at.radius, colours = [JUICE[kind]];
  const flung = { direction: Math.PI / 2, spread: 4.2, gravity: 22 * size, life: 0.75 };
  particles.spray(at, {
    sprite: "ring",
    colours: GOLD,
    count: 1,
    size: 2 * size,
    life: 0.32,
    swell: 1.8,
  });
  particles.spray(at, {
    sprite: "puff",
    colours: ["#ffffff"],
    count: 5,
    size: 0.9 * size,
    life: 0.34,
    speed: 7 * size,
    swell: 0.6,
  });
  particles.spray(at, {
    ...flung,
    sprite: "shard",
    colours,
    count: 10,
    size: 0.75 * size,
    speed: 15 * size,
  });
  particles.spray(at, {
    ...flung,
    sprite: "star",
    colours: GOLD,
    count: 5 + 3 * streak,
    size,
    speed: (18 + 2 * streak) * size,
  });
}

export function chips(particles: Particles, at: Pose, count: number): void {
  const size = 0.55 * at.radius, thrown = { speed: 12 * size, gravity: 45 * size, life: 0.7 };
  particles.spray(at, { ...thrown, sprite: "shard", colours: STONE, count, size });
}

export function dust(particles: Particles, at: Pose): void {
  const cloud = { size: 0.9 * at.radius, speed: 3.5 * at.radius, life: 0.55, swell: 0.9 };
  particles.spray(at, { ...cloud, sprite: "puff", colours: ["#e9e2dc"], count: 8 });
}

export function ripple(particles: Particles, at: Pose): void {
  const ring = { sprite: "ring", size: 2.3 * at.radius, life: 0.26, swell: 0.55 };
  particles.spray(at, { ...ring, colours: ["#ffffff"], count: 1 });
}
