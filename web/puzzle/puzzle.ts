// Joins a puzzle's scene to its Python, and to the player.

import type { Campaign, Request, Show } from "../generated/shared/messages.ts";
import { Sound, type SoundIndex } from "../shared/audio.ts";
import "../shared/dialogs.ts";
import { tellHost } from "../shared/host.ts";
import { keepOffline } from "../shared/offline.ts";
import { launch, markPlayable, pageData, reveal } from "../shared/page.ts";
import { sessionPython } from "../shared/python.ts";
import type { AtlasIndex } from "./atlas.ts";
import { Cursor } from "./cursor.ts";
import { Director } from "./director.ts";
import { fidgetAfterInput } from "./idle.ts";
import { listen } from "./input.ts";
import { levelFile, performer } from "./steps.ts";
import { type PuzzleScene, Theatre } from "./theatre.ts";
import { isThinking } from "./thinker.ts";
import { keepUnanswered, withUnanswered } from "./unanswered.ts";

export interface Puzzle<Board, Cue> {
  game: string;
  atlas: AtlasIndex;
  sounds: SoundIndex;
  makeScene(theatre: Theatre): PuzzleScene<Board, Cue> | Promise<PuzzleScene<Board, Cue>>;
}

export function runPuzzle<Board, Cue>(puzzle: Puzzle<Board, Cue>): Promise<void> {
  return launch(() => start(puzzle));
}

async function start<Board, Cue>({ game, atlas, sounds, makeScene }: Puzzle<Board, Cue>) {
  const { campaign } = pageData<{ campaign: Campaign }>();
  const query = Object.fromEntries(
    new URLSearchParams(`${location.search}&${location.hash.slice(1)}`),
  );
  addEventListener("hashchange", () => location.reload()); // another link, pasted over this one
  levelFile(campaign.files[Number(query.level) - 1] ?? campaign.files[0]); // a head start

  const python = sessionPython();
  const theatre = new Theatre(atlas), { stage, framing } = theatre;
  const prepare = async () => {
    const scene = await makeScene(theatre);
    stage.compile();
    return scene;
  };
  // The level opens while the scene is being made, and is shown once both are ready.
  let opening: Show | undefined, show = (step: Show): unknown => opening = step;
  const perform = performer(game, stage, (step) => show(step));
  const send = (request: Request) => python.run(request, perform);
  const upload = () => stage.renderer.initTexture(theatre.atlas.texture);
  const [scene] = await Promise.all([
    prepare(),
    theatre.atlas.load().then(upload),
    withUnanswered(game, (unanswered) => send({ do: "start", campaign, query, unanswered })),
  ]);
  if (!opening) throw new Error("No level could be loaded");

  const sound = new Sound(game, sounds);
  const director = new Director(theatre, scene, sound);
  const cursor = new Cursor(theatre, () => scene.spots(director.board));
  const refreshCursor = () => cursor.refresh(director.view!.hint);
  const tellOfLevel = () => {
    const { level, status, score, stars } = director.view!;
    const event = status === "playing" ? "level-start" : "level-end";
    tellHost(event, { game, level, status, score, stars });
  };
  show = (step) => {
    const before = director.view?.status;
    director.show(step);
    if (before && (step.view.status !== before || step.how === "open")) tellOfLevel();
    if (step.view.hint === null) refreshCursor();
  };
  director.onRest = refreshCursor;
  stage.onResize(refreshCursor);

  reveal();
  show(opening);
  stage.start(framing.area);

  const remember = keepUnanswered(game, () => python.isBusy && director.view!);
  const sendInput = (request: Request) => {
    remember(request, director.view!);
    send(request);
  };
  listen(cursor, {
    inTurn: (act) => python.inTurn(act),
    pick: (point) => scene.pick(point, director.board),
    press(piece) {
      if (director.view!.status === "won") director.skipToResult();
      else if (piece !== null && (scene.takesPressesWhileBusy || !director.busy)) {
        sendInput({ do: "press", piece });
      }
    },
    point: (piece) => send({ do: "point", piece }),
    button(name) {
      sound.play("button");
      sendInput({ do: "button", name });
    },
  });
  markPlayable(() => {
    const { level, score, stars, status, hint } = director.view!;
    const busy = director.busy || python.isBusy || isThinking();
    return { game, level, score, stars, status, hint, busy, ...scene.inspect(director.board) };
  });
  tellOfLevel();
  fidgetAfterInput(() => scene.fidget());
  await stage.painted();
  sound.load();
  keepOffline();
}
