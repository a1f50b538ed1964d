"""What a player would hear, measured on the decoded files."""

import io
import json
from functools import cache

import numpy as np
import pytest
import soundfile
from scipy import signal

from builder.audio import boom_portrait, triple_fruit, zoo_boom
from builder.audio.dsp import RATE, gain, samples
from builder.audio.mixing import loudness, punch
from builder.audio.notation import chord_at, frequency
from builder.audio.packing import DECODER_SHIFT

PUZZLES = {"zoo-boom": zoo_boom, "triple-fruit": triple_fruit}
GAMES = PUZZLES | {"boom-portrait": boom_portrait}
PHONE_SPEAKER = signal.butter(4, 400, "highpass", fs=RATE, output="sos")


@cache
def files(game):
    return GAMES[game].make()


def index(game):
    return json.loads(files(game)[f"{game}/audio.json"])


@cache
def decoded(game, name):
    sound, rate = soundfile.read(io.BytesIO(files(game)[f"{game}/{name}.mp3"]))
    assert rate == RATE
    return sound


def effects(game):
    sprite = decoded(game, "effects")
    for name, (start, duration) in index(game)["effects"].items():
        yield name, sprite[samples(start) : samples(start + duration)]


def loop_points(game):
    return [samples(index(game)["music"][point]) for point in ("loop_start", "loop_end")]


def loop(game):
    return decoded(game, "music")[slice(*loop_points(game))]


def on_a_phone(sound):
    return signal.sosfilt(PHONE_SPEAKER, sound, axis=0)


@pytest.mark.parametrize("game", GAMES)
def test_effects_start_at_once_and_leave_headroom(game):
    for name, sound in effects(game):
        peak = np.abs(sound).max()
        assert gain(-20) < peak < gain(-5), name
        assert np.abs(sound[: samples(0.02)]).max() > peak / 10, name


@pytest.mark.parametrize("game", GAMES)
def test_a_shifted_sprite_neither_cuts_an_effect_nor_leaks_the_next(game):
    sprite = decoded(game, "effects")
    for name, (start, duration) in index(game)["effects"].items():
        end = start + duration
        gap = sprite[samples(end - DECODER_SHIFT) : samples(end + 0.1)]
        assert np.abs(gap).max() < gain(-55), name


@pytest.mark.parametrize("game", PUZZLES)
def test_effects_sit_above_the_music_even_on_a_phone(game):
    music = loudness(on_a_phone(loop(game)))
    for name, sound in effects(game):
        assert punch(on_a_phone(sound)) > music + 6, name


@pytest.mark.parametrize("game", PUZZLES)
def test_music_is_long_small_and_even(game):
    assert len(loop(game)) > 30 * RATE
    assert len(files(game)[f"{game}/music.mp3"]) < 460_000
    assert np.abs(loop(game)).max() < gain(-9)
    for passage in np.array_split(loop(game), 6):
        assert loudness(passage) == pytest.approx(-26, abs=1.5)


@pytest.mark.parametrize("game", PUZZLES)
def test_the_loop_has_no_seam_wherever_a_decoder_shifts_it(game):
    music, reach = decoded(game, "music"), samples(DECODER_SHIFT)
    at_start, at_end = (music[point - reach : point + reach] for point in loop_points(game))
    assert np.std(at_start - at_end) < np.std(at_start) / 10


@pytest.mark.parametrize(("game", "bpm"), [("zoo-boom", 108), ("triple-fruit", 120)])
def test_the_beat_is_at_its_tempo(game, bpm):
    hop = samples(0.01)
    level = np.abs(signal.ShortTimeFFT(np.hanning(1024), hop, RATE).stft(loop(game)[:, 0]))
    onsets = np.maximum(np.diff(level), 0).sum(axis=0)
    lags = np.arange(40, 71)  # 150 to 86 beats a minute
    beat = max(lags, key=lambda lag: onsets @ np.roll(onsets, lag))
    assert 60 * RATE / (beat * hop) == pytest.approx(bpm, abs=1.5)


@pytest.mark.parametrize("game", PUZZLES)
def test_every_half_bar_sounds_its_written_chord(game):
    score = PUZZLES[game].SCORE
    for number, half_bar in enumerate(np.array_split(loop(game).mean(axis=1), score.beats // 2)):
        hz, power = signal.periodogram(half_bar, RATE, window=("tukey", 0.1))
        by_class = np.zeros(12)
        for pitch in range(40, 96):
            by_class[pitch % 12] += power[np.abs(hz / frequency(pitch) - 1) < 0.029].sum()
        share = by_class[chord_at(score.chart, 2 * number)].sum() / by_class.sum()
        assert share > 0.55, f"bar {number / 2 + 1}"


def test_boom_portrait_is_quiet_has_no_music_and_builds_the_same_twice():
    assert index("boom-portrait")["music"] is None
    assert max(punch(sound) for _, sound in effects("boom-portrait")) < -17
    assert boom_portrait.make() == files("boom-portrait")
