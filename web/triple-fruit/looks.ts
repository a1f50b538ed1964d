// How each piece should look on a board at rest.

import type { Board, Piece as PieceData } from "../generated/triple-fruit/messages.ts";
import type { Expression } from "./piece.ts";
import { CROWDED } from "./plate.ts";
import { FOOTPRINT } from "./pose.ts";

export interface Look {
  id: number;
  mood: Expression;
  shade: number;
  rimmed: boolean;
}

const LEAST_SHADE = 0.6;

/** What is free is bright, awake and rimmed, so that it shows without colour too. */
export function looksOn({ pieces, free, covered, plate, prompt }: Board): Look[] {
  const buried = new Set(covered), choosing = prompt !== "";
  const moodFrom = (limit: number) => plate.length >= limit && !choosing ? "worried" : "normal";
  const inPile = pieces.map((piece): Look => {
    const [id] = piece;
    if (buried.has(id)) return { id, mood: "blink", shade: shadeOf(piece, pieces), rimmed: false };
    const shade = choosing ? LEAST_SHADE : 0;
    return { id, mood: moodFrom(CROWDED + 1), shade, rimmed: !choosing && free.includes(id) };
  });
  const onPlate = { mood: moodFrom(CROWDED), shade: 0, rimmed: false } as const;
  return [...inPile, ...plate.map(([id]) => ({ id, ...onPlate }))];
}

/** Darker the more lies on it, which gives the heap its depth. */
function shadeOf([, , x, y, layer]: PieceData, pieces: PieceData[]): number {
  let shade = LEAST_SHADE;
  for (const other of pieces) {
    const overlaps = (other[2] - x) ** 2 + (other[3] - y) ** 2 < (2 * FOOTPRINT) ** 2;
    if (overlaps && other[4] > layer) shade += 0.06;
  }
  return Math.min(1, shade);
}
