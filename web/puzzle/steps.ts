// Carries out the steps that Python's tasks ask for.

import type { Show, Step, Write } from "../generated/shared/messages.ts";
import { download } from "../shared/assets.ts";
import { swapRelease } from "../shared/offline.ts";
import type { Stage } from "../shared/stage.ts";
import { read, write } from "../shared/storage.ts";
import { speak } from "./hud.ts";
import { showMap } from "./map.ts";
import { notify } from "./notices.ts";
import { chooseFile, saveFile, share } from "./sharing.ts";
import { think } from "./thinker.ts";

const levelFiles = new Map<string, Promise<Record<string, unknown> | null>>();

export function levelFile(url: string): Promise<Record<string, unknown> | null> {
  if (!levelFiles.has(url)) {
    const forget = () => (levelFiles.delete(url), null);
    levelFiles.set(url, download(url).then((response) => response.json()).catch(forget));
  }
  return levelFiles.get(url)!;
}

function store({ texts, over }: Write): boolean | null {
  if (Object.entries(over).some(([key, text]) => read(key) !== text)) return null;
  return Object.entries(texts).map(([key, text]) => write(key, text)).every(Boolean);
}

export function performer(game: string, stage: Stage, show: (step: Show) => unknown) {
  return (step: Step): unknown => {
    switch (step.do) {
      case "show":
        return show(step);
      case "speak":
        return speak(step.text);
      case "notify":
      case "advise":
        return notify(step.text, step.do === "advise");
      case "read":
        return read(step.key);
      case "write":
        return stage.painted().then(() => store(step));
      case "fetch":
        return levelFile(step.file).then((levels) => levels?.[step.id]);
      case "address":
        history.replaceState(null, "", location.pathname + step.query);
        return swapRelease();
      case "today": {
        const now = new Date();
        return 10000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
      }
      case "map":
        return showMap(step);
      case "share":
        return share(step);
      case "download":
        return saveFile(step);
      case "upload":
        return chooseFile(step.largest);
      case "think":
        return think(game, step.job);
    }
  };
}
