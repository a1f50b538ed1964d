// Joins Boom Portrait's scene to its Python, and to the player.

import sounds from "../generated/boom-portrait/audio.json" with { type: "json" };
import type { Cue, Frame, Input, Request, Step } from "../generated/boom-portrait/messages.ts";
import { assetUrl } from "../shared/assets.ts";
import { Sound } from "../shared/audio.ts";
import { keepOffline } from "../shared/offline.ts";
import { element, launch, markPlayable, pageData } from "../shared/page.ts";
import { runTask, startPython } from "../shared/python.ts";
import { Hud, offerPictures } from "./hud.ts";
import { listen } from "./input.ts";
import { Loading } from "./loading.ts";
import { LaneScene } from "./scene.ts";

const game = "boom-portrait";
const LONGEST_TEXT = 8192; // characters of an address that Python is shown

launch(async () => {
  const starting = startPython(game, "session");
  const scene = new LaneScene(), { stage } = scene;
  const sound = new Sound(game, sounds);
  const hud = new Hud(() => runTask(python, { do: "badge-over" }, play));
  const python = await starting;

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
    await runTask(python, request, (step: Step) => {
      if (step.do === "load") return loading.load(step);
      if (step.do !== "show") return play(step);
      scene.target.picture.show(loading.image, step);
      shown = true;
      return stage.painted();
    });
    loading.release();
    if (latest === loading) latest = null;
    return shown;
  }

  let inputs: Input[] = []; // timed by the page's clock until a frame takes them
  let moving = false;
  stage.onFrame((ms) => {
    const microseconds = Math.round(ms * 1000), began = performance.now() - ms;
    for (const input of inputs) input[0] = Math.max(0, Math.round((input[0] - began) * 1000));
    const frame = python([microseconds, inputs]) as Frame;
    inputs = [];
    frame[3].forEach(play);
    return moving = scene.draw(frame, ms) || frame[4];
  });

  const own = pageData<{ picture?: string }>().picture, usual = assetUrl(`${game}/portrait.webp`);
  const [seed] = crypto.getRandomValues(new Uint16Array(1));
  if (!await changePicture({ do: "start", seed, pictures: own ? [own, usual] : [usual] }, "")) {
    throw new Error("The first picture could not be loaded");
  }
  stage.start(element("#panel"));

  listen((event, action, amount = 0) => {
    if (action === "aim" && inputs.at(-1)?.[1] === "aim") inputs.pop();
    inputs.push([event.timeStamp, action, amount]);
    stage.wake();
  });
  offerPictures((given) => {
    if (given instanceof File) return changePicture({ do: "file" }, given);
    const text = given.trim(), whole = text.length <= LONGEST_TEXT;
    return changePicture({ do: "url", text: text.slice(0, LONGEST_TEXT), whole }, text);
  });
  markPlayable(() => {
    const busy = moving || inputs.length > 0 || latest !== null;
    return { game, score: hud.score, status: "playing", busy, ...scene.inspect() };
  });
  await stage.painted();
  sound.load();
  keepOffline();
});
