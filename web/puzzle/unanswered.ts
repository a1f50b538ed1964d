// Keeps the input that the page closed on, before Python had answered it, for the next visit.

import type { Request, View } from "../generated/shared/messages.ts";
import { read, write } from "../shared/storage.ts";

const keyOf = (game: string) => `triboom:${game}:unanswered`;

export function takeUnanswered(game: string): string | null {
  const text = read(keyOf(game));
  if (text !== null) write(keyOf(game), null);
  return text;
}

/** Gives a function to call as each input is sent. `waitsOn` is the view, while Python is busy. */
export function keepUnanswered(game: string, waitsOn: () => View | false) {
  let last: { request: Request; view: View } | undefined;
  addEventListener("pagehide", () => {
    if (last?.view !== waitsOn()) return;
    write(keyOf(game), JSON.stringify({ request: last.request, board: last.view.board }));
  });
  addEventListener("pageshow", () => last && takeUnanswered(game)); // Python will answer after all
  return (request: Request, view: View) => last = { request, view };
}
