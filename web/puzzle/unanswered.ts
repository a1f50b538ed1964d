// Keeps the input that the page closed on, before Python had answered it, for the next visit.

import type { Request, View } from "../generated/shared/messages.ts";
import { read, write } from "../shared/storage.ts";

const keyOf = (game: string) => `triboom:${game}:unanswered`;

/** It is forgotten only once `use` is over, since the page may close again before then. */
export function withUnanswered<T>(game: string, use: (kept: string | null) => Promise<T>) {
  const kept = read(keyOf(game));
  return use(kept).finally(() => kept !== null && write(keyOf(game), null));
}

/** Gives a function to call as each input is sent. `waitsOn` is the view, while Python is busy. */
export function keepUnanswered(game: string, waitsOn: () => View | false) {
  let last: { request: Request; view: View } | undefined;
  addEventListener("pagehide", () => {
    if (last?.view !== waitsOn()) return;
    write(keyOf(game), JSON.stringify({ request: last.request, board: last.view.board }));
  });
  addEventListener("pageshow", () => last && write(keyOf(game), null)); // Python will yet answer
  return (request: Request, view: View) => last = { request, view };
}
