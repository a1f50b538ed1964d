import atlas from "../generated/triple-fruit/atlas.json" with { type: "json" };
import sounds from "../generated/triple-fruit/audio.json" with { type: "json" };
import { runPuzzle } from "../puzzle/puzzle.ts";
import { assetBytes } from "../shared/assets.ts";
import { readModels } from "./models.ts";
import { FruitScene } from "./scene.ts";

runPuzzle({
  game: "triple-fruit",
  atlas,
  sounds,
  makeScene: async (theatre) =>
    new FruitScene(theatre, readModels(await assetBytes("triple-fruit/models.bin"))),
});
