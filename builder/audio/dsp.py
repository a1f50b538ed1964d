"""The building blocks of every sound: envelopes, oscillators, noise and layering."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
HIGHEST_PARTIAL_HZ = 12_000

Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def decay(seconds: float, time_constant: float) -> Signal:
    return np.exp(-clock(seconds) / time_constant)


def curve(seconds: float, values: Sequence[float]) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def fade(sound: Signal, attack: float = 0.001, release: float = 0.02) -> Signal:
    """Round off both ends, so that neither clicks."""
    faded = sound.copy()
    for from_end, seconds in ((faded, attack), (faded[::-1], release)):
        ramp = np.sin(np.linspace(0, np.pi / 2, samples(seconds))) ** 2
        from_end[: len(ramp)] *= ramp[: len(sound)]
    return faded


def phase(hz: Signal) -> Signal:
    """The phase of an oscillator whose frequency moves."""
    return 2 * np.pi * np.cumsum(hz) / RATE


def vibrato(seconds: float, depth: float, hz: float = 5.3) -> Signal:
    """A factor near 1. As with a player, it starts straight and blooms on a held note."""
    time = clock(seconds)
    return 1 + depth * np.clip((time - 0.12) / 0.3, 0, 1) * np.sin(2 * np.pi * hz * time)


def harmonics(hz: Signal, levels: Iterable[float | Signal]) -> Signal:
    """A held tone with one level, steady or moving, for each harmonic."""
    angle = phase(hz)
    sound = np.zeros_like(hz)
    for number, level in zip(
        range(1, int(HIGHEST_PARTIAL_HZ / hz.max()) + 1), levels, strict=False
    ):
        sound += level * np.sin(number * angle)
    return sound


def modes(hz: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck or plucked body: each partial is (frequency ratio, level, time constant)."""

    def partial(ratio: float, level: float, ring: float) -> Signal:
        # Single precision makes this, the hottest loop of the build, several times faster.
        index = np.arange(samples(6 * ring), dtype=np.float32)
        wave = np.sin(float(2 * np.pi * hz * ratio / RATE) * index)
        wave *= level * np.exp(index / float(-ring * RATE))
        return fade(wave.astype(np.float64))

    return together(*(partial(*mode) for mode in partials if hz * mode[0] < HIGHEST_PARTIAL_HZ))


@cache
def _band(low_hz: float, high_hz: float) -> Signal:
    return signal.butter(2, (low_hz, high_hz), "bandpass", fs=RATE, output="sos")


def noise(seconds: float, low_hz: float, high_hz: float, rng: Generator) -> Signal:
    """A band of noise with an RMS of 1."""
    sound = signal.sosfilt(_band(low_hz, high_hz), rng.standard_normal(samples(seconds)))
    return np.asarray(sound / sound.std(), dtype=np.float64)


def burst(time_constant: float, low_hz: float, high_hz: float, rng: Generator) -> Signal:
    """Noise that starts at once and dies away: the contact of a mallet, a crack, a puff."""
    seconds = 6 * time_constant
    sound = noise(seconds, low_hz, high_hz, rng) * decay(seconds, time_constant)
    return fade(sound, attack=0.0005, release=time_constant)


def layer(sounds: Iterable[tuple[float, Signal]]) -> Signal:
    """Add sounds together, each at its own start time."""
    placed = [(samples(start), sound) for start, sound in sounds]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def together(*sounds: Signal) -> Signal:
    return layer((0, sound) for sound in sounds)


def wrap(sound: Signal, length: int) -> Signal:
    """Fold what rings past the end of a loop back onto its start."""
    turn = np.zeros(length)
    for start in range(0, len(sound), length):
        lap = sound[start : start + length]
        turn[: len(lap)] += lap
    return turn
