"""The sound of Boom Portrait: two quiet effects and no music."""

from numpy.random import Generator

from builder.audio import foley
from builder.audio.dsp import Signal, layer
from builder.audio.packing import Effect, pack


def whoosh(rng: Generator) -> Signal:
    return foley.air(0.45, [600, 1500, 1000, 550], rng)


def boom(rng: Generator) -> Signal:
    debris = 0.06 * foley.splinter(0.6, 1200, 4500, rng)
    return layer([(0, foley.explosion(0.26, rng)), (0.12, debris)])


EFFECTS = {"whoosh": Effect(whoosh, -24, room=0.2), "boom": Effect(boom, -18, room=0.35)}


def make() -> dict[str, bytes]:
    return pack("boom-portrait", EFFECTS)
