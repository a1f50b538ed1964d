"""Loudness, the room, and the final level of music and effects."""

import numpy as np
from numpy.random import Generator
from scipy import signal

from builder.audio.dsp import RATE, Signal, decay, fade, gain, noise, samples, together, wrap
from builder.audio.sequencer import Score, perform

MUSIC_LUFS = -26.0
MUSIC_CEILING = gain(-10)
EFFECT_CEILING = gain(-6)

# The shelf and the high-pass of ITU-R BS.1770, as biquads at 44.1 kHz.
_K_WEIGHTING = np.array(
    [
        [1.53084123, -2.65098000, 1.16907908, 1, -1.66365511, 0.71259543],
        [1, -2, 1, 1, -1.98916967, 0.98919904],
    ]
)
_BLOCK = samples(0.01)


def loudness(sound: Signal) -> float:
    """The LUFS of a mono or stereo sound, leaving out the stretches where it rests."""
    power = _power(sound, blocks=40)
    power = power[power > 1e-7]
    return _lufs(power[power > power.mean() / 10].mean())


def punch(sound: Signal) -> float:
    """The LUFS of the loudest tenth of a second, which is how loud a short effect seems."""
    return _lufs(_power(sound, blocks=10).max())


def mix(score: Score, length: int, rng: Generator) -> Signal:
    """One stereo turn of a loop, `length` samples long, with its tails wrapped round."""
    bpm = score.beats * 60 * RATE / length
    channels = np.zeros((2, length))
    send = np.zeros(length)
    for part in score.parts:
        stem = wrap(perform(part.instrument, part.notes, bpm, rng, score.swing), length)
        stem *= gain(part.level - loudness(stem))
        angle = (part.pan + 1) * np.pi / 4
        channels[0] += np.cos(angle) * stem
        channels[1] += np.sin(angle) * stem
        send += part.room * stem
    for channel in channels:
        channel += wrap(_reverberate(send, 1.0, rng), length) / np.sqrt(2)
    return _soften_peaks(channels.T * gain(MUSIC_LUFS - loudness(channels.T)), MUSIC_CEILING)


def master_effect(dry: Signal, lufs: float, room: float, rng: Generator) -> Signal:
    """Put an effect in the room, bring it to its loudness and cut its inaudible tail."""
    sound = together(dry, room * _reverberate(dry, 0.7, rng))
    sound *= gain(lufs - punch(sound))
    sound = _soften_peaks(sound, EFFECT_CEILING)
    end = np.flatnonzero(np.abs(sound) > gain(-42) * np.abs(sound).max())[-1]
    return fade(sound[:end], attack=0.0005, release=end / RATE / 6)


def _soften_peaks(sound: Signal, ceiling: float) -> Signal:
    """Bend the few samples that near a ceiling under it, and leave the rest alone."""
    knee = 0.7 * ceiling
    spare = ceiling - knee
    gentle = np.clip(sound, -knee, knee)
    return gentle + spare * np.tanh((sound - gentle) / spare)


def _reverberate(sound: Signal, seconds: float, rng: Generator) -> Signal:
    """The reflections of a room that falls 60 dB in `seconds`, its treble sooner."""
    response = together(
        *(
            level * noise(seconds, low, high, rng) * decay(seconds, share * seconds / np.log(1000))
            for low, high, level, share in ((250, 2000, 1, 1), (2000, 7000, 0.9, 0.55))
        )
    )
    response = np.pad(fade(response, attack=0.01), (samples(0.012), 0))
    # Unit gain in the middle register, where the tunes are.
    response /= np.linalg.norm(response) * np.sqrt(RATE / 2 / 2500)
    return np.asarray(signal.oaconvolve(sound, response), dtype=np.float64)


def _power(sound: Signal, blocks: int) -> Signal:
    """Weighted power over a sliding window. A mono sound counts once for each speaker."""
    # The offset keeps silence from decaying into denormal numbers, which are slow.
    weighted = signal.sosfilt(_K_WEIGHTING, sound.reshape(len(sound), -1) + 1e-9, axis=0)
    power = 2 * np.mean(weighted**2, axis=1)
    by_block = np.add.reduceat(power, np.arange(0, len(power), _BLOCK)) / _BLOCK
    return np.asarray(np.convolve(by_block, np.ones(blocks) / blocks), dtype=np.float64)


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)
