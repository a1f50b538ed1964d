"""Play written notes on instruments, with a player's swing and small unevenness."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator

from builder.audio.dsp import Signal, gain, layer
from builder.audio.instruments import Instrument
from builder.audio.notation import BEATS_PER_BAR, Note, bars, frequency, melody

STRAIGHT = 0.5
_TAKES = 3  # of each note, so that a repeated one does not sound mechanical
_MOST_LATENESS = 0.005


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: Sequence[Note]
    level: float  # its loudness while it plays, in LU against the lead
    pan: float = 0  # -1 is left, 1 is right
    room: float = 0.25  # how much of it goes to the reverb


@dataclass(frozen=True)
class Score:
    bpm: float
    chart: str
    parts: Sequence[Part]
    swing: float = STRAIGHT  # where in a beat its second quaver falls

    @property
    def beats(self) -> int:
        return len(bars(self.chart)) * BEATS_PER_BAR


def perform(
    instrument: Instrument,
    notes: Sequence[Note],
    bpm: float,
    rng: Generator,
    swing: float = STRAIGHT,
) -> Signal:
    def time_of(beat: float) -> float:
        whole, within = divmod(beat, 1)
        return (whole + float(np.interp(within, (0, 0.5, 1), (0, swing, 1)))) * 60 / bpm

    @cache
    def take(pitch: int, seconds: float, force: float, _number: int) -> Signal:
        return instrument(frequency(pitch), seconds, force, rng)

    def played(note: Note) -> tuple[float, Signal]:
        start = time_of(note.beat)
        seconds = round(time_of(note.beat + note.beats) - start, 2)
        sound = take(note.pitch, seconds, note.force, int(rng.integers(_TAKES)))
        return start + rng.uniform(0, _MOST_LATENESS), sound * gain(rng.normal(0, 0.6))

    return layer(played(note) for note in notes)


def phrase(instrument: Instrument, text: str, bpm: float, rng: Generator) -> Signal:
    """A few written notes, for an effect."""
    return perform(instrument, melody(text), bpm, rng)
