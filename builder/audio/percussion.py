"""Drums and shakers, played like the pitched instruments."""

import numpy as np
from numpy.random import Generator

from builder.audio.dsp import Signal, burst, decay, fade, modes, noise, phase, together


def conga(hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    """The modes of a round skin. A soft stroke is also a muted one."""
    ring = 0.02 + 0.06 * force**2
    skin = modes(
        hz,
        [(1, 1, ring), (1.59, 0.45, ring / 2), (2.14, 0.3, ring / 3), (2.65, 0.2, ring / 4)],
    )
    return force * together(skin, 0.25 * force * burst(0.006, 700, 3500, rng))


def wood_block(hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    block = modes(hz, [(1, 1, 0.026), (1.58, 0.3, 0.012), (2.71, 0.25 * force, 0.007)])
    return force * together(block, 0.12 * burst(0.002, hz, 5000, rng))


def kick(hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    """The skin is tightest, and so highest, just after the beater hits."""
    skin = np.sin(phase(hz * (1 + 1.8 * decay(0.3, 0.018)))) * decay(0.3, 0.06)
    return force * together(fade(skin), 0.1 * burst(0.005, 400, 1800, rng))


def shaker(_hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    """The seeds reach the shell over a few milliseconds, so the attack is soft."""
    seeds = noise(0.12, 4200, 8000, rng) * decay(0.12, 0.022)
    return force * fade(seeds, attack=0.014)


def snap(_hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    return force * together(burst(0.012, 1500, 2800, rng), 0.5 * burst(0.004, 600, 6000, rng))


def cymbal(_hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    plate = [(rng.uniform(1, 4), 0.2, rng.uniform(0.1, 0.3)) for _ in range(24)]
    return force * together(modes(2600, plate), burst(0.28, 4000, 10_000, rng))
