// Draws the lane as Python's latest frame describes it.

import {
  BufferGeometry,
  Mesh,
  type Object3D,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import lane from "../generated/boom-portrait/lane.json" with { type: "json" };
import type { Cue, Frame } from "../generated/boom-portrait/messages.ts";
import { wantsStillness } from "../shared/page.ts";
import { Stage } from "../shared/stage.ts";
import { Bursts } from "./bursts.ts";
import { Lens } from "./lens.ts";
import { roomMaterial } from "./materials.ts";
import { type Colour, Smudges } from "./smudges.ts";
import { Solids } from "./solids.ts";
import { Target } from "./target.ts";

const ORANGE = 0xff8a1f;
const EMBER: Colour = [1, 0.55, 0.14], GOLD: Colour = [1, 0.72, 0.26];
const MOST_BALLS = Math.ceil((lane.LAUNCH_Z - lane.BACK_Z) / lane.FORWARD_SPEED / lane.COOLDOWN);
const ROLL = 0.55; // radians for each unit flown; a true roll would be a blur
const RECOIL_MS = 240;
const EXTENT = 240; // of the floor and the wall: beyond every screen's edge
const SIGHT_DOTS = 7;

export class LaneScene {
  private readonly lens = new Lens();
  readonly stage = new Stage(this.lens.camera);
  private readonly solids = new Solids();
  readonly target = new Target(this.lens, this.solids);
  private readonly smudges = new Smudges();
  private readonly bursts = new Bursts();
  private readonly thrower: Object3D;
  private readonly ring: Object3D;
  private readonly balls: Object3D[];
  private frame: Frame = [0, 0, [], [], false];
  private sinceThrow = Infinity;

  constructor() {
    const { stage } = this;
    const sheet = () => new PlaneGeometry(EXTENT, EXTENT, 4, 4);
    const ground = sheet().rotateX(-Math.PI / 2).translate(0, 0, lane.BACK_Z + EXTENT / 2);
    const wall = sheet().translate(0, EXTENT / 2, lane.BACK_Z);
    const room = new Mesh(mergeGeometries([ground, wall]), roomMaterial());
    room.renderOrder = -1;

    const { solids } = this, finish = { gloss: 0.55, glow: 0.3, isSphere: true };
    this.thrower = solids.add(new SphereGeometry(1, 32, 20), ORANGE, finish);
    const ball = new SphereGeometry(1, 18, 10);
    this.balls = Array.from(
      { length: MOST_BALLS },
      () => solids.add(new BufferGeometry().copy(ball), ORANGE, { ...finish, hasSeam: true }),
    );
    const hoop = new TorusGeometry(0.82, 0.075, 6, 44).rotateX(Math.PI / 2);
    this.ring = solids.add(hoop, 0xffb238, { gloss: 0.3, glow: 0.5 });
    stage.add(room, solids.merge(), this.bursts.mesh, this.target.picture.mesh, this.smudges.mesh);
    stage.onResize(() => this.lens.fit(stage.canvas));
    stage.compile();
  }

  play(cue: Cue): void {
    const { target, bursts } = this;
    if (cue.do === "threw" && !wantsStillness()) this.sinceThrow = 0;
    else if (cue.do === "appear") target.appear(cue.place[0] / 1000, cue.place[1] / 1000);
    else if (cue.do === "reset") bursts.clear();
    else if (cue.do === "explode") {
      bursts.launch(target.place.x, target.place.y, cue.cubes);
      target.explode(cue.next[0] / 1000, cue.next[1] / 1000);
    }
  }

  /** Says whether anything of the scene's own is still moving. */
  draw(frame: Frame, ms: number): boolean {
    this.frame = frame;
    this.sinceThrow += ms;
    this.smudges.clear();
    this.drawThrower(frame[1] / 1000);
    const isPopping = this.target.move(ms, this.smudges);
    this.drawBalls(frame[2]); // last, so that their glows lie over the shadows
    this.solids.update();
    return this.bursts.move(ms) || isPopping;
  }

  inspect() {
    const { place: { x, y }, visible } = this.target, [aim, , balls] = this.frame;
    return {
      aim: aim / 1000,
      balls: balls.map(([x, y, z]) => ({ x: x / 1000, y: y / 1000, z: z / 1000 })),
      target: { x, y, z: lane.TARGET_Z, visible },
      particles: this.bursts.count,
      picture: this.lens.box(x, y, lane.PICTURE_SIZE),
    };
  }

  private drawThrower(x: number): void {
    const { smudges } = this, { THROWER_RADIUS, THROWER_Z, RING_Z, TARGET_Z } = lane;
    const recoil = Math.sin(Math.PI * Math.sqrt(Math.min(this.sinceThrow / RECOIL_MS, 1)));
    const radius = THROWER_RADIUS * (1 - 0.12 * recoil), z = THROWER_Z + 0.25 * recoil;
    this.lens.follow(wantsStillness() ? 0 : x);
    this.thrower.position.set(x, radius, z);
    this.thrower.scale.setScalar(radius);
    smudges.disc(x, 0, z, 1.5, EMBER, 0.16);
    smudges.sphereShadow(x, radius * 0.6, z, radius);
    this.ring.position.set(x, 0.075, RING_Z);
    smudges.disc(x, 0, RING_Z, 1.9, EMBER, 0.2);
    // Perspective makes it hard to tell what the ring lines up with.
    for (let dot = 1; dot <= SIGHT_DOTS; dot++) {
      const along = RING_Z - 0.6 + (TARGET_Z - RING_Z + 1.4) * dot / SIGHT_DOTS;
      smudges.disc(x, 0, along, 0.19, GOLD, 1, 0.4);
    }
  }

  private drawBalls(places: Frame[2]): void {
    this.balls.forEach((ball, index) => {
      ball.visible = index < places.length;
      if (!ball.visible) return;
      const { x, y, z } = ball.position.fromArray(places[index]).divideScalar(1000);
      const radius = lane.BALL_RADIUS * Math.min(1, (z - lane.BACK_Z) / 3); // lost in the fog
      ball.scale.setScalar(radius);
      ball.rotation.set(z * ROLL, 0, 0.5);
      this.smudges.sphereShadow(x, y, z, Math.min(radius, (z - lane.BACK_Z - y) / 6));
      this.smudges.disc(x, y, z, radius * 3.2, EMBER, 0.45);
    });
  }
}
