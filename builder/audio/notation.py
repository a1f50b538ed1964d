"""Music written as text.

Bars are separated by `|`. The steps of a bar share its four beats evenly, so eight steps are
quavers and sixteen are semiquavers. A step is one of:

    Bb4     a note             C5+E5   notes together
    .       a rest             -       the last step, held
    C5!     an accent          C5?     a ghost note
    x       an unpitched hit

An accompaniment is written against a chord chart, with `1`, `3` and `5` for those tones of the
chord in the bass, and `*` for the whole chord in the middle register.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

BEATS_PER_BAR = 4

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORD_SHAPES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
_FORCES = {"!": 1.0, "?": 0.45}
_PLAIN_FORCE = 0.78


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    pitch: int  # a MIDI number
    force: float


def pitch_of(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note such as C4 or Bb5")
    return _SEMITONES[match[1]] + _ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def frequency(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def bars(text: str) -> list[list[str]]:
    return [bar.split() for bar in text.split("|") if bar.strip()]


def chord_at(chart: str, beat: float) -> list[int]:
    """The pitch classes, root first, of the chord that a chart has on a beat."""
    bar, within = divmod(beat / BEATS_PER_BAR, 1)
    symbols = bars(chart)[int(bar)]
    symbol = symbols[int(within * len(symbols))]
    match = re.fullmatch(r"([A-G][#b]?)(m?7?)", symbol)
    if not match:
        raise ValueError(f"{symbol!r} is not a chord such as F, Gm or C7")
    return [(pitch_of(match[1] + "0") + step) % 12 for step in _CHORD_SHAPES[match[2]]]


def melody(text: str) -> list[Note]:
    return _read(bars(text), lambda name, _beat: [pitch_of("A4" if name == "x" else name)])


def accompany(chart: str, pattern: str) -> list[Note]:
    """Repeat a pattern for the length of a chord chart."""

    def pitches(name: str, beat: float) -> list[int]:
        chord = chord_at(chart, beat)
        if name == "*":
            return [_at_or_above("A3", tone) for tone in chord]
        return [_at_or_above("E2", chord["135".index(name)])]

    cycle = bars(pattern)
    return _read([cycle[bar % len(cycle)] for bar in range(len(bars(chart)))], pitches)


def from_bar(bar: int, notes: Sequence[Note]) -> list[Note]:
    """Move notes so that they enter on a bar, counted from 1."""
    return [replace(note, beat=note.beat + (bar - 1) * BEATS_PER_BAR) for note in notes]


def _at_or_above(lowest: str, pitch_class: int) -> int:
    """Keeping every chord inside one octave makes its voices move by small steps."""
    return pitch_of(lowest) + (pitch_class - pitch_of(lowest)) % 12


def _read(measures: list[list[str]], pitches: Callable[[str, float], list[int]]) -> list[Note]:
    notes: list[Note] = []
    sounding: list[Note] = []
    for bar, steps in enumerate(measures):
        beats = BEATS_PER_BAR / len(steps)
        for index, step in enumerate(steps):
            if step == "-":
                sounding = [replace(note, beats=note.beats + beats) for note in sounding]
                continue
            notes += sounding
            beat = bar * BEATS_PER_BAR + index * beats
            force = _FORCES.get(step[-1], _PLAIN_FORCE)
            names = [] if step == "." else step.rstrip("!?").split("+")
            sounding = [Note(beat, beats, p, force) for name in names for p in pitches(name, beat)]
    return notes + sounding
