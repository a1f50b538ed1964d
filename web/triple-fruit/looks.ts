// How each piece should look on a board at rest.

import type { Board, Piece as PieceData } from "../generated/triple-fruit/messages.ts";
import { mix } from "../puzzle/timeline.ts";
import type { Expression } from "./piece.ts";
import { CROWDED } from "./plate.ts";
import { FOOTPRINT } from "./pose.ts";

export interface Look {
  id: number;
  mood: Expression;
  shade: number;
  rimmed: boolean;
  /** So deep that only its shadow is worth drawing. */
  buried: boolean;
}

const LEAST_SHADE = 0.6;
const BURIED_UNDER = 7; // in a full heap, the six around a piece and the one right on top

/** What is free is bright, awake and rimmed, so that it shows without colour too. */
export function looksOn({ pieces, free, covered, plate, prompt }: Board): Look[] {
  const choosing = prompt !== "", plain = { shade: 0, rimmed: false, buried: false };
  const moodFrom = (limit: number): Expression =>
    plate.length >= limit && !choosing ? "worried" : "normal";
  const inPile = pieces.map((piece): Look => {
    const [id] = piece, load = loadOn(piece, pieces);
    // Darker the more lies on it, which gives the heap its depth.
    const shade = mix(LEAST_SHADE, 1, Math.min(1, load / BURIED_UNDER));
    if (covered.includes(id)) {
      return { ...plain, id, mood: "blink", shade, buried: load >= BURIED_UNDER };
    }
    const look = { ...plain, id, mood: moodFrom(CROWDED + 1) };
    return choosing ? { ...look, shade } : { ...look, rimmed: free.includes(id) };
  });
  return [...inPile, ...plate.map(([id]) => ({ ...plain, id, mood: moodFrom(CROWDED) }))];
}

/** How many higher pieces overlap this one. */
function loadOn([, , x, y, layer]: PieceData, pieces: PieceData[]): number {
  const overlaps = (other: PieceData) =>
    other[4] > layer && (other[2] - x) ** 2 + (other[3] - y) ** 2 < (2 * FOOTPRINT) ** 2;
  return pieces.filter(overlaps).length;
}
