// The arcade's page: shows the summary that each puzzle keeps in its progress.

import type { Summary } from "../generated/shared/messages.ts";
import "../shared/dialogs.ts";
import { keepOffline } from "../shared/offline.ts";
import { read } from "../shared/storage.ts";
import "../shared/switches.ts";

function summaryOf(game: string): Summary | undefined {
  try {
    const { level, stars } = JSON.parse(read(`triboom:${game}:progress`)!).summary;
    return Number.isInteger(level) && Number.isInteger(stars) ? { level, stars } : undefined;
  } catch {
    return undefined; // none yet, or one that the game itself will set aside
  }
}

addEventListener("pageshow", () => {
  for (const card of document.querySelectorAll<HTMLElement>("[data-progress]")) {
    for (const [field, value] of Object.entries(summaryOf(card.dataset.progress!) ?? {})) {
      card.querySelector(`[data-${field}]`)!.textContent = String(value);
    }
  }
});

addEventListener("load", keepOffline);
