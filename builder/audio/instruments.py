"""Pitched instruments. Each plays one note, given its frequency, its length and a force of 0 to 1.

A struck or plucked note rings for as long as its body does, whatever length is written.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from builder.audio.dsp import (
    Signal,
    burst,
    clock,
    decay,
    fade,
    harmonics,
    modes,
    noise,
    phase,
    samples,
    together,
    vibrato,
)

Instrument = Callable[[float, float, float, Generator], Signal]


def marimba(hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    """Bars are undercut so that their modes lie near 1:4:10; low bars ring longer."""
    ring = 0.24 * (440 / hz) ** 0.6
    bar = modes(
        hz,
        [
            (1, 1, ring),
            (3, 0.025, ring / 2),  # the stopped tube under the bar
            (3.99, 0.5 * force, ring / 4),
            (9.9, 0.16 * force**2, ring / 12),
        ],
    )
    return force * together(bar, 0.1 * force * burst(0.005, 500, 2800, rng))


def bell(hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    """A glockenspiel: the modes of a free steel bar, and a detuned twin that makes it shimmer."""
    ring = 0.26 * (1000 / hz) ** 0.4
    bar = modes(
        hz,
        [
            (1, 1, ring),
            (1.003, 0.25, ring),
            (2.756, 0.3 * force, ring / 3),
            (5.404, 0.12 * force, ring / 8),
        ],
    )
    return force * together(bar, 0.05 * burst(0.004, 3000, 9000, rng))


def _plucked_string(hz: float, ring: float, darkness: float, rng: Generator) -> Signal:
    """The place of the pluck notches the spectrum, and high partials die first."""
    place = rng.uniform(0.17, 0.23)
    return modes(
        hz,
        [
            (
                number * (1 + 4e-5 * number**2),  # stiffness stretches the series
                np.sin(np.pi * number * place) / number**darkness,
                ring / (1 + 0.4 * (number - 1)),
            )
            for number in range(1, 13)
        ],
    )


def pizzicato(hz: float, _seconds: float, force: float, rng: Generator) -> Signal:
    """A string plucked by a fingertip, and the knock of the violin's body under it."""
    string = _plucked_string(hz, 0.16 * (440 / hz) ** 0.5, 1.9 - 0.5 * force, rng)
    body = modes(280, [(1, 0.08, 0.02), (1.65, 0.1, 0.015), (1.95, 0.06, 0.012)])
    pluck = together(string, body, 0.03 * burst(0.005, 1800, 4000, rng))
    return force * fade(pluck, attack=0.004)


def upright_bass(hz: float, seconds: float, force: float, rng: Generator) -> Signal:
    """Damped at the note's end, and rich in the overtones that a phone's speaker can play."""
    string = _plucked_string(hz, 0.45, 1.5 - 0.5 * force, rng)[: samples(seconds + 0.06)]
    finger = 0.04 * burst(0.008, 300, 1200, rng)
    return force * fade(together(string, finger), attack=0.005, release=0.08)


def flute(hz: float, seconds: float, force: float, rng: Generator) -> Signal:
    """A tongued chiff, breath that gathers round the pitch, and vibrato in pitch and tone."""
    length = seconds + 0.05
    scoop = 1 - 0.012 * decay(length, 0.03)
    pitch = hz * scoop * vibrato(length, 0.006, rng.uniform(4.9, 5.5))
    pressure = vibrato(length, 0.14) * (0.8 + 0.2 * decay(length, 0.4))
    tone = harmonics(pitch, [1, 0.36 * force * pressure, 0.17 * force * pressure**2, 0.05, 0.02])
    edge = 0.05 * noise(length, 20, 260, rng) * np.sin(phase(pitch))
    breath = noise(length, 1500, 6000, rng) * (0.016 + 0.1 * decay(length, 0.03))
    return force * fade((tone + edge + breath) * pressure, attack=0.045, release=0.09)


def trumpet(hz: float, seconds: float, force: float, rng: Generator) -> Signal:
    """The harder it is blown the more harmonics sound, so each note opens and closes."""
    length = seconds + 0.03
    blow = force * fade(0.82 + 0.18 * decay(length, 0.07), 0.028, min(0.22, length / 3))
    lips = 1 - 0.035 * decay(length, 0.018) + 0.0012 * noise(length, 8, 60, rng)
    pitch = hz * lips * vibrato(length, 0.005, 5.8) * rng.uniform(0.998, 1.002)
    overtones = hz * np.arange(1, 21)
    flare = overtones / 1300 / (1 + (overtones / 1500) ** 2.9)  # what the bell radiates
    return harmonics(pitch, [level * blow ** (1 + 0.45 * n) for n, level in enumerate(flare)])


def soft_synth(hz: float, seconds: float, force: float, rng: Generator) -> Signal:
    """Three detuned, rounded saw waves under a filter that closes as the note is held."""
    length = seconds + 0.1
    cutoff = 800 + 1500 * force * decay(length, 0.22)
    levels = [1 / n / (1 + (n * hz / cutoff) ** 3) for n in range(1, 7)]
    pitch = hz * vibrato(length, 0.004, rng.uniform(4.6, 5.4))
    voices = [
        share * harmonics(pitch * detune, levels)
        for share, detune in ((1, 1), (0.25, 0.996), (0.25, 1.0045))
    ]
    return force * fade(together(*voices) / (1 + 0.5 * clock(length)), 0.025, 0.16)
