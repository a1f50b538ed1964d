// How each piece should look on a board at rest.

import type { Board } from "../generated/triple-fruit/messages.ts";
import { mix } from "../puzzle/timeline.ts";
import type { Expression } from "./piece.ts";
import { CROWDED } from "./plate.ts";

export interface Look {
  id: number;
  mood: Expression;
  shade: number;
  rimmed: boolean;
  buried: boolean;
}

const LEAST_SHADE = 0.8;
const DARKEST_UNDER = 5;

/** What is free is bright, awake and rimmed, so that it shows without colour too. */
export function looksOn({ pieces, free, covered, loads, buried, plate, prompt }: Board): Look[] {
  const choosing = prompt !== "";
  const moodFrom = (limit: number): Expression =>
    plate.length >= limit && !choosing ? "worried" : "normal";
  let nextCovered = 0, nextBuried = 0; // all three lists are in order of id
  const inPile = pieces.map(([id]): Look => {
    const load = covered[nextCovered] === id ? loads[nextCovered++] : 0;
    const isBuried = buried[nextBuried] === id;
    if (isBuried) nextBuried++;
    // Darker the more lies on it, which gives the heap its depth.
    const shade = mix(LEAST_SHADE, 1, Math.min(1, load / DARKEST_UNDER));
    if (load) return { id, mood: "blink", shade, rimmed: false, buried: isBuried };
    const mood = moodFrom(CROWDED + 1);
    return { id, mood, shade: choosing ? shade : 0, rimmed: free.includes(id), buried: false };
  });
  const mood = moodFrom(CROWDED);
  return inPile.concat(plate.map(([id]) => ({ id, mood, shade: 0, rimmed: false, buried: false })));
}
