// One fruit, rock or boot as it is drawn.

import type { EXPRESSIONS } from "./models.ts";
import type { Pose } from "./pose.ts";

export type Expression = keyof typeof EXPRESSIONS;

/** What passing motions add to a pose. Each is zero at rest. */
const UNDISTURBED = { swell: 0, squash: 0, shift: 0, lift: 0, sway: 0, glance: 0, flash: 0 };

export class Piece {
  /** Takes it from where it was to `home`, while it is on its way. */
  journey?: (home: Pose) => Pose;
  /** Its place on the plate, which is between two slots while it slides. */
  slot = 0;
  shade = 0;
  /** The shade that it has, or is fading to. */
  wantedShade = 0;
  /** Under so much that it is not drawn. */
  buried = false;
  mood: Expression = "normal";
  /** Worn for a moment instead of the mood. */
  reaction?: Expression;
  /** The number on a cracked rock, or 0. */
  count = 0;
  /** The white edge of a free piece. */
  readonly rim = { shown: false };
  readonly extra = { ...UNDISTURBED };

  constructor(readonly id: number, readonly kind: string, public home: () => Pose) {}

  /** Where it is along its way, without the passing motions. */
  get place(): Pose {
    return this.journey?.(this.home()) ?? this.home();
  }

  get pose(): Pose {
    const pose = { ...this.place }, { swell, shift, lift, sway, glance } = this.extra;
    pose.x += shift * pose.radius;
    pose.y += lift * pose.radius;
    pose.radius *= 1 + swell;
    pose.turn += sway;
    pose.glance += glance;
    return pose;
  }
}
