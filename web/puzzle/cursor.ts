// The two marks that point at a piece: the keyboard's cursor and the hint's hand.

import { element } from "../shared/page.ts";
import type { Point } from "./framing.ts";
import type { Spot, Theatre } from "./theatre.ts";

const FAR = 1e6;

function best(spots: Spot[], cost: (spot: Spot) => number): Spot | undefined {
  const reachable = spots.filter((spot) => cost(spot) < Infinity);
  return reachable.sort((one, other) => cost(one) - cost(other))[0];
}

export class Cursor {
  private readonly ring = element("#cursor");
  private readonly hand = element("#hand");
  private place?: Point;
  private inUse = false;

  constructor(private readonly theatre: Theatre, private readonly spots: () => Spot[]) {
    theatre.atlas.paint(element("#hand span"), "hand");
  }

  /** The piece nearest to where the cursor was left, since pieces come and go under it. */
  get spot(): Spot | undefined {
    const from = this.place ?? this.theatre.framing.worldOf(this.theatre.framing.area);
    return best(this.spots(), ({ x, y }) => Math.hypot(x - from.x, y - from.y));
  }

  steer(way: Point): void {
    const from = this.spot;
    if (!from) return;
    this.place = best(this.spots(), ({ x, y }) => {
      const along = (x - from.x) * way.x + (y - from.y) * way.y;
      const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
      // Going to the nearest within the arrow's quarter leaves no piece out of reach.
      return along > 0 ? Math.hypot(along, aside) + (aside > along ? FAR : 0) : Infinity;
    }) ?? from;
  }

  use(inUse: boolean): void {
    this.inUse = inUse;
    this.mark(this.ring, inUse ? this.spot : undefined);
  }

  /** A hint also brings the cursor, so that Enter plays it. */
  refresh(hint: number | null): void {
    const hinted = hint === null ? undefined : this.spots().find(({ id }) => id === hint);
    if (this.hand.hidden) this.place = hinted ?? this.place;
    this.mark(this.hand, hinted);
    this.use(this.inUse);
  }

  private mark(mark: HTMLElement, spot?: Spot): void {
    if (mark.hidden !== !spot) mark.hidden = !spot;
    if (!spot) return;
    const { x, y } = this.theatre.framing.toViewport(spot);
    const size = spot.size * this.theatre.framing.unit;
    mark.style.cssText = `left:${x}px;top:${y}px;--size:${size}px`;
  }
}
