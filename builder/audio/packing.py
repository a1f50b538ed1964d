"""Turn a game's effects and score into the files that its page loads."""

import io
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
import soundfile
from numpy.random import Generator

from builder.audio.dsp import RATE, Signal, samples
from builder.audio.mixing import master_effect, mix
from builder.audio.sequencer import Score

DECODER_SHIFT = 0.05  # how far some MP3 decoders move the audio
_GAP = 0.18
_LOOP_MARGIN = 0.3
_MP3_FRAME = 1152


@dataclass(frozen=True)
class Effect:
    synthesise: Callable[[Generator], Signal]
    lufs: float  # of its loudest tenth of a second
    room: float = 0.12


def pack(game: str, effects: Mapping[str, Effect], score: Score | None = None) -> dict[str, bytes]:
    """A game's sprite of effects, its music if it has any, and the index of both."""
    sprite, spans = _sprite(effects)
    files = {f"{game}/effects.mp3": _encode(sprite, compression=0.5)}
    loop_points = None
    if score:
        music, loop_points = _loop(score)
        files[f"{game}/music.mp3"] = _encode(music, compression=0.8)
    files[f"{game}/audio.json"] = json.dumps({"effects": spans, "music": loop_points}).encode()
    return files


def _sprite(effects: Mapping[str, Effect]) -> tuple[Signal, dict[str, list[float]]]:
    gap = np.zeros(samples(_GAP))
    sprite = gap
    spans = {}
    for name, effect in effects.items():
        # Seeded by name, so that editing one effect leaves the others as they were.
        rng = np.random.default_rng(list(name.encode()))
        sound = master_effect(effect.synthesise(rng), effect.lufs, effect.room, rng)
        spans[name] = [round(len(sprite) / RATE, 4), round(len(sound) / RATE + DECODER_SHIFT, 4)]
        sprite = np.concatenate([sprite, sound, gap])
    return sprite, spans


def _loop(score: Score) -> tuple[Signal, dict[str, float]]:
    # A loop of whole frames is cut into the same frames on both sides of its seam.
    length = round(score.beats * 60 / score.bpm * RATE / _MP3_FRAME) * _MP3_FRAME
    margin = samples(_LOOP_MARGIN)
    turn = mix(score, length, np.random.default_rng(0))
    music = np.pad(turn, ((margin, margin), (0, 0)), mode="wrap")
    return music, {"loop_start": margin / RATE, "loop_end": (margin + length) / RATE}


def _encode(sound: Signal, compression: float) -> bytes:
    file = io.BytesIO()
    soundfile.write(
        file, sound, RATE, format="MP3", bitrate_mode="VARIABLE", compression_level=compression
    )
    return file.getvalue()
