import atlas from "../generated/zoo-boom/atlas.json" with { type: "json" };
import sounds from "../generated/zoo-boom/audio.json" with { type: "json" };
import { runPuzzle } from "../puzzle/puzzle.ts";
import { ZooScene } from "./scene.ts";

runPuzzle({ game: "zoo-boom", atlas, sounds, makeScene: (theatre) => new ZooScene(theatre) });
