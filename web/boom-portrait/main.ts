// Joins Boom Portrait's scene to its Python, and to the player.

import sounds from "../generated/boom-portrait/audio.json" with { type: "json" };
import type { Cue, Request, Step } from "../generated/boom-portrait/messages.ts";
import { assetUrl } from "../shared/assets.ts";
import { Sound } from "../shared/audio.ts";
import { keepOffline } from "../shared/offline.ts";
import { element, launch, markPlayable, pageData, reveal } from "../shared/page.ts";
import { sessionPython } from "../shared/python.ts";
import { Hud, offerPictures } from "./hud.ts";
import { listen } from "./input.ts";
import { Loading } from "./loading.ts";
import { LaneScene } from "./scene.ts";
import { Simulation } from "./simulation.ts";

const game = "boom-portrait";
const LONGEST_TEXT = 8192; // characters of an address that Python is shown

launch(async () => {
  const python = sessionPython();
  const scene = new LaneScene(), { stage } = scene;
  const sound = new Sound(game, sounds);
  const hud = new Hud(() => python.run({ do: "badge-over" }, play));

  function play(cue: Cue): void {
    scene.play(cue);
    hud.play(cue);
    if (cue.do === "threw") sound.play("whoosh");
    if (cue.do === "explode") sound.play("boom");
  }

  let latest: Loading | null = null;
  async function changePicture(request: Request, given: string | File): Promise<boolean> {
    latest?.release();
    const loading = latest = new Loading(given);
    let shown = false;
    await python.run(request, (step: Step) => {
      if (step.do === "load") return loading.load(step);
      if (step.do !== "show") return play(step);
      scene.target.picture.show(loading.image, step, request.do === "start");
      shown = true;
    });
    await stage.painted();
    loading.release();
    if (latest === loading) latest = null;
    return shown;
  }

  const simulation = new Simulation(python, (cues) => {
    cues.forEach(play);
    stage.wake();
  });
  let moving = false;
  stage.onFrame((ms) => {
    if (simulation.isMoving) stage.wake(); // first, while Python's thread still leaves a core free
    simulation.advance(ms);
    return moving = scene.draw(simulation.frame, ms) || simulation.isMoving;
  });

  const own = pageData<{ picture?: string }>().picture, usual = assetUrl(`${game}/portrait.webp`);
  const [seed] = crypto.getRandomValues(new Uint16Array(1));
  if (!await changePicture({ do: "start", seed, pictures: own ? [own, usual] : [usual] }, "")) {
    throw new Error("The first picture could not be loaded");
  }
  reveal();
  stage.start(element("#panel"));

  listen((event, action, amount = 0) => {
    simulation.act([event.timeStamp, action, amount]);
    moving = true;
    stage.wake();
  });
  offerPictures((given) => {
    if (given instanceof File) return changePicture({ do: "file" }, given);
    const text = given.trim(), whole = text.length <= LONGEST_TEXT;
    return changePicture({ do: "url", text: text.slice(0, LONGEST_TEXT), whole }, text);
  });
  markPlayable(() => {
    const busy = moving || latest !== null;
    return { game, score: hud.score, status: "playing", busy, ...scene.inspect() };
  });
  await stage.painted();
  sound.load();
  keepOffline();
});
