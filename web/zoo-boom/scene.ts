// Zoo Boom's scene. A tile's world place is (column, -row).

import { Plane, Vector3 } from "three";
import type { Board, Tile as TileData, ZooCue } from "../generated/zoo-boom/messages.ts";
import type { Point } from "../puzzle/framing.ts";
import { floatText } from "../puzzle/hud.ts";
import type { PuzzleScene, Spot, Theatre } from "../puzzle/theatre.ts";
import { ease, mix } from "../puzzle/timeline.ts";
import { wantsStillness } from "../shared/page.ts";
import { leanBackdrop } from "./backdrop.ts";
import { BORDER, Border, COVER_Z } from "./border.ts";
import { blast, burst, sparkle } from "./effects.ts";
import { Missions } from "./missions.ts";
import { costumeFor, marker, Tile, TileMesh } from "./tiles.ts";

const FRONT = new Plane(new Vector3(0, 0, 1));
const BADGE_RADIUS = 0.245;
const EXIT_RADIUS = 0.27;

interface Counter extends Point {
  size: number;
}

export class ZooScene implements PuzzleScene<Board, ZooCue> {
  readonly takesPressesWhileBusy = false;
  private readonly tiles = new Map<number, Tile>();
  private exits: Tile[] = [];
  // Where the missions' icons are. Measuring in mid-move would force a layout.
  private counters: Counter[] = [];
  private readonly border = new Border();
  private readonly missions: Missions;

  constructor(private readonly theatre: Theatre) {
    const { stage, atlas } = theatre, mesh = new TileMesh(atlas);
    this.missions = new Missions(atlas);
    leanBackdrop(() => theatre.framing.canvasBox.width);
    stage.add(mesh.instances.mesh, this.border.mesh);
    stage.onResize(() => this.measure());
    stage.onFrame(() => {
      mesh.draw(this.tiles, this.exits, theatre.framing.unit * stage.pixelRatio);
      return false;
    });
  }

  open(board: Board, entrance: boolean): void {
    const edge = 0.5 + BORDER, cols = board.outline[0].length, rows = board.outline.length;
    this.border.follow(board.outline);
    this.missions.show(board);
    this.theatre.framing.fit({
      left: -edge,
      right: cols - 1 + edge,
      top: edge,
      bottom: 1 - rows - edge,
    });
    this.measure();
    this.tiles.clear();
    for (const data of board.tiles) {
      const tile = this.add(data);
      if (entrance) this.popUp(tile, 14 * (data[2] + data[3]));
    }
  }

  cut(board: Board): void {
    const before = new Map(this.tiles);
    this.missions.show(board);
    this.tiles.clear();
    for (const data of board.tiles) {
      const tile = this.add(data), was = before.get(data[0]);
      if (!was || was.z > COVER_Z) this.popUp(tile);
      else this.glide(Object.assign(tile, { x: was.x, y: was.y }), data[2], data[3], 160);
    }
  }

  rest({ badges, exits }: Board): void {
    const { atlas, stage } = this.theatre, promised = new Map<number, number>();
    for (const [powerUp, ids] of badges) {
      for (const id of ids) promised.set(id, atlas.cell(`badge-${powerUp}`));
    }
    for (const [id, tile] of this.tiles) this.pin(tile, promised.get(id) ?? -1);
    this.exits = exits.map(([col, row]) => {
      const exit = marker(col, -row - 0.5 - 0.6 * BORDER, atlas.cell("badge-exit"));
      return Object.assign(exit, { badgeSize: EXIT_RADIUS });
    });
    stage.wake();
  }

  play(cue: ZooCue): void {
    const { timeline, particles, framing } = this.theatre;
    switch (cue.do) {
      case "squeeze":
        return cue.ids.forEach((id) => this.squeeze(this.tile(id)));
      case "wobble":
        return cue.ids.forEach((id) => this.wobble(this.tile(id)));
      case "burst":
        return cue.tiles.forEach(([id, goal]) => this.burst(id, goal, cue.ms));
      case "place": {
        const tile = this.add(cue.tile);
        sparkle(particles, tile);
        return this.popUp(tile);
      }
      case "fall":
        return cue.moves.forEach(([id, , row, ms]) => this.fall(this.tile(id), row, ms));
      case "glide":
        return cue.moves.forEach(([id, col, row, ms]) => this.glide(this.tile(id), col, row, ms));
      case "drop":
        return cue.drops.forEach(([data, from, ms]) => {
          this.fall(Object.assign(this.add(data), { y: -from, ceiling: 1 }), data[3], ms);
        });
      case "blast":
        if (!timeline.skipping) blast(particles, { x: cue.col, y: -cue.row }, cue.name);
        return;
      case "points": {
        const size = framing.unit * Math.min(0.95, 0.55 + cue.points / 1500);
        const place = framing.toViewport({ x: cue.col, y: -cue.row });
        return floatText(`+${cue.points}`, place, size);
      }
      case "count":
        return this.missions.count(cue.goal, cue.left);
      case "moves":
        return this.missions.countMoves(cue.left, cue.few);
    }
  }

  fidget(): void {
    const { timeline } = this.theatre, tiles = [...this.tiles.values()];
    const anyTile = () => tiles[Math.floor(Math.random() * tiles.length)];
    const blinker = anyTile(), glancer = anyTile(), way = Math.random() < 0.5 ? -1 : 1;
    if (!blinker) return;
    timeline.animate(blinker, "blink", 160, (t) => blinker.blinking = t < 1);
    timeline.animate(glancer, "glance", 420, (t) => {
      glancer.glance = way * Math.min(1, 5 * t, 5 * (1 - t));
    });
  }

  pick(point: Point, { tiles }: Board): number | null {
    // The whole cell counts, so the gaps between rounded corners never swallow a press.
    const hit = this.theatre.framing.rayThrough(point).ray.intersectPlane(FRONT, new Vector3())!;
    const [x, y] = [Math.round(hit.x), Math.round(-hit.y)];
    return tiles.find(([, , col, row]) => col === x && row === y)?.[0] ?? null;
  }

  spots({ tiles }: Board): Spot[] {
    return tiles.map(([id, , col, row]) => ({ id, x: col, y: -row, size: 1 }));
  }

  inspect({ tiles, goals, moves_left }: Board): object {
    return {
      moves_left,
      goals: Object.fromEntries(goals.map(({ name, left }) => [name, left])),
      pieces: tiles.map(([id, look, col, row]) => {
        const [kind, detail = null] = look.split("-");
        const place = this.theatre.framing.toViewport({ x: col, y: -row });
        return { id, kind, detail, col, row, ...place };
      }),
    };
  }

  private measure(): void {
    const { framing } = this.theatre;
    this.counters = this.missions.icons.map((icon) => {
      return { ...framing.worldOf(icon), size: icon.clientWidth / framing.unit };
    });
  }

  private tile(id: number): Tile {
    return this.tiles.get(id)!;
  }

  private add([id, look, col, row]: TileData): Tile {
    const tile = new Tile(col, -row, costumeFor(look, this.theatre.atlas));
    this.tiles.set(id, tile);
    return tile;
  }

  /** A badge grows with a tile that is still popping up. */
  private pin(tile: Tile, badge: number): void {
    tile.badge = badge;
    tile.badgeSize = badge < 0 ? 0 : BADGE_RADIUS * tile.scale;
  }

  private popUp(tile: Tile, delay = 0): void {
    if (wantsStillness()) return;
    const ms = 240 + delay;
    tile.scale = 0;
    this.theatre.timeline.animate(tile, "scale", ms, (t) => {
      tile.scale = ease.overshoot(Math.max(0, t * ms - delay) / 240);
      tile.z = t < 1 ? 0.5 : 0;
      this.pin(tile, tile.badge);
    });
  }

  private squeeze(tile: Tile): void {
    tile.blinking = true;
    this.theatre.timeline.animate(tile, "scale", 50, (t) => {
      tile.scale = mix(1, 0.9, ease.out(t));
      tile.flash = 0.25 * t;
    });
  }

  private wobble(tile: Tile): void {
    const swing = wantsStillness() ? 0 : 0.3;
    this.theatre.timeline.animate(tile, "turn", 420, (t) => {
      tile.turn = swing * ease.ring(t, 5);
      tile.blinking = t < 0.7;
      tile.z = t < 1 ? 0.5 : 0;
    });
  }

  private fall(tile: Tile, row: number, ms: number): void {
    const { timeline } = this.theatre, from = tile.y;
    this.pin(tile, -1); // it leaves its group, and its badge would show through holes
    const land = () => {
      if (wantsStillness()) return;
      timeline.animate(tile, "squash", 260, (t) => tile.squash = 0.24 * ease.ring(t, 2));
    };
    timeline.animate(tile, "y", ms, (t) => tile.y = mix(from, -row, ease.in(t)), land);
  }

  private glide(tile: Tile, col: number, row: number, ms: number): void {
    const { timeline } = this.theatre, { x, y } = tile;
    timeline.animate(tile, "x", ms, (t) => tile.x = mix(x, col, ease.inOut(t)));
    // A tile that slides left as it lands keeps its fall.
    if (y !== -row && !timeline.isAnimating(tile, "y")) {
      timeline.animate(tile, "y", ms, (t) => tile.y = mix(y, -row, ease.inOut(t)));
    }
  }

  private burst(id: number, goal: number | null, ms: number): void {
    const { timeline, particles } = this.theatre;
    const { x, y, costume } = this.tile(id);
    this.tiles.delete(id);
    if (timeline.skipping) return;
    burst(particles, { x, y }, costume.colour);
    if (goal === null || wantsStillness()) return;
    const flier = new Tile(x, y, costume), to = this.counters[goal], swerve = Math.random() - 0.5;
    flier.blinking = true;
    flier.z = COVER_Z + 1 + Math.random() * 40;
    this.tiles.set(id, flier);
    timeline.animate(flier, "flight", ms, (t) => {
      const way = t * t * (2.4 * t - 1.4), arc = Math.sin(t * Math.PI); // dips, then leaps
      flier.x = mix(x, to.x, ease.in(t)) + swerve * arc * 1.6;
      flier.y = mix(y, to.y, way);
      flier.scale = mix(0.9, to.size, t) + 0.2 * arc;
      flier.turn = swerve * arc;
    }, () => this.tiles.delete(id));
  }
}
