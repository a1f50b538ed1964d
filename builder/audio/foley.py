"""Everyday noises from which the games' effects are put together."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from builder.audio.dsp import (
    Signal,
    burst,
    clock,
    curve,
    decay,
    fade,
    harmonics,
    layer,
    modes,
    noise,
    phase,
    together,
)
from builder.audio.percussion import kick, wood_block


def bubble(start_hz: float, end_hz: float, ring: float) -> Signal:
    """A bubble's pitch rises as it nears the surface."""
    seconds = 6 * ring
    hz = end_hz + (start_hz - end_hz) * decay(seconds, 0.6 * ring)
    return fade(harmonics(hz, [1, 0.12]) * decay(seconds, ring), attack=0.002)


def air(seconds: float, path_hz: Sequence[float], rng: Generator) -> Signal:
    """A whoosh: a band of noise whose centre follows a path."""
    centre = phase(curve(seconds, path_hz))
    width = min(path_hz) / 2
    body = noise(seconds, 20, width, rng) * np.sin(centre)
    hiss = 0.3 * noise(seconds, 20, 2 * width, rng) * np.sin(2.3 * centre)
    return fade((body + hiss) * curve(seconds, [0.45, 1, 0.7, 0.25, 0]), attack=0.008)


def knock(hz: float, ring: float, rng: Generator) -> Signal:
    """A dull impact. Its upper modes carry the weight on a speaker too small for the lowest."""
    body = modes(
        hz,
        [
            (1, 0.5, ring),
            (1.7, 0.5, 0.8 * ring),
            (2.6, 0.8, 0.8 * ring),
            (3.4, 0.7, 0.6 * ring),
            (4.7, 0.35, 0.4 * ring),
        ],
    )
    return together(body, 0.3 * burst(ring / 2, 400, 1200, rng))


def explosion(ring: float, rng: Generator) -> Signal:
    """A crack, a thump and a roar that darkens as it dies."""
    blast = together(
        0.9 * kick(70, 0, 1, rng),
        0.3 * burst(ring / 8, 1200, 6000, rng),
        0.55 * burst(ring / 2, 350, 1400, rng),
        0.35 * burst(ring, 70, 500, rng),
    )
    return np.tanh(1.3 * blast)


def clatter(seconds: float, pieces: int, low_hz: float, high_hz: float, rng: Generator) -> Signal:
    """Small hard pieces that scatter, ever more quietly."""
    return layer(
        (
            seconds * (share + rng.uniform(0, 0.6 / pieces)),
            wood_block(rng.uniform(low_hz, high_hz), 0, 1 - 0.8 * share, rng),
        )
        for share in np.arange(pieces) / pieces
    )


def splinter(seconds: float, low_hz: float, high_hz: float, rng: Generator) -> Signal:
    """Fibres or grit that give way in a quick run of cracks."""
    starts = np.append(0, rng.uniform(0, 1, 16) ** 1.6)
    return layer(
        (
            seconds * start,
            (1 - 0.8 * start) * burst(rng.uniform(0.002, 0.007), low_hz, high_hz, rng),
        )
        for start in starts
    )


def spring(seconds: float, path_hz: Sequence[float], wobble_hz: float) -> Signal:
    """A cartoon boing."""
    wobble = 0.16 * np.sin(2 * np.pi * wobble_hz * clock(seconds)) * decay(seconds, seconds / 2)
    tone = harmonics(curve(seconds, path_hz) * (1 + wobble), [1, 0.6, 0.35, 0.15, 0.06])
    return fade(tone * decay(seconds, seconds / 3), attack=0.003, release=seconds / 4)


def slide_whistle(seconds: float, path_hz: Sequence[float], rng: Generator) -> Signal:
    """A stopped pipe, so odd harmonics, in a slightly unsteady hand."""
    hz = curve(seconds, path_hz) * (1 + 0.018 * np.sin(2 * np.pi * 7 * clock(seconds)))
    breath = 0.12 * noise(seconds, 20, 300, rng) * np.sin(phase(hz))
    pipe = harmonics(hz, [1, 0.04, 0.14, 0.01, 0.03]) + breath
    return fade(pipe + 0.02 * noise(seconds, 1500, 6000, rng), 0.012, seconds / 5)


def growl(seconds: float, path_hz: Sequence[float], rng: Generator) -> Signal:
    """A rough voice through a mouth that opens and closes."""
    hz = curve(seconds, path_hz) * (1 + 0.03 * noise(seconds, 15, 90, rng))
    mouth = curve(seconds, [500, 950, 850, 600, 400])
    levels = [
        1 / (1 + ((n * hz - mouth) / 220) ** 2) + 0.4 / (1 + ((n * hz - 2 * mouth) / 300) ** 2)
        for n in range(1, 22)
    ]
    rattle = 0.65 + 0.35 * np.sin(2 * np.pi * 31 * clock(seconds))
    voice = harmonics(hz, levels) + 0.35 * noise(seconds, 500, 2500, rng)
    return fade(voice * rattle, attack=0.015, release=seconds / 2)
