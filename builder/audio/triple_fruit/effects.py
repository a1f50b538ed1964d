"""Triple Fruit's effects: juice, china and stone. The pitched ones are in the music's G major."""

from numpy.random import Generator

from builder.audio import foley
from builder.audio.dsp import Signal, burst, fade, layer, modes, noise, together
from builder.audio.instruments import bell, marimba, pizzicato, soft_synth
from builder.audio.packing import Effect
from builder.audio.percussion import cymbal, kick, wood_block
from builder.audio.puzzle_effects import PUZZLE_EFFECTS
from builder.audio.sequencer import phrase

JINGLE = "G5 B5 D6 G6! . D6 E6 . | F#6 . G6! . . . . . |"
JINGLE_CHORDS = "G3+D4+B4 . . G4+B4 . . C4+G4+E5 . | D4+A4+C5 . G3+D4+B4+G5! - - - - . |"
JINGLE_BPM = 250


def bloop(_rng: Generator) -> Signal:
    return foley.bubble(300, 880, 0.042)


def whoosh(rng: Generator) -> Signal:
    return foley.air(0.26, [900, 2200, 1500], rng)


def land(rng: Generator) -> Signal:
    china = modes(1568, [(1, 0.3, 0.04), (2.32, 0.14, 0.025), (3.9, 0.06, 0.012)])
    return together(foley.knock(247, 0.02, rng), china)


def triple(rng: Generator) -> Signal:
    return together(
        phrase(bell, "G6 B6 D7! .", 600, rng), 0.6 * phrase(marimba, "G5 B5 D6! .", 600, rng)
    )


def thud(rng: Generator) -> Signal:
    return together(
        foley.knock(155, 0.05, rng), 0.3 * kick(75, 0, 1, rng), 0.1 * burst(0.03, 600, 2000, rng)
    )


def nope(_rng: Generator) -> Signal:
    return layer([(0, foley.spring(0.1, [392, 370], 9)), (0.11, foley.spring(0.16, [330, 294], 9))])


def crumble(rng: Generator) -> Signal:
    return layer(
        [
            (0, foley.knock(160, 0.04, rng)),
            (0, 0.5 * foley.splinter(0.4, 500, 2800, rng)),
            (0, 0.2 * burst(0.11, 200, 1200, rng)),
            (0.12, 0.25 * foley.clatter(0.4, 9, 1100, 2400, rng)),
        ]
    )


def boot(rng: Generator) -> Signal:
    """A kick, and something that sails away."""
    return layer(
        [
            (0, foley.knock(185, 0.035, rng)),
            (0, 0.3 * burst(0.01, 900, 3500, rng)),
            (0.03, 0.7 * foley.spring(0.42, [294, 600, 880], 16)),
            (0.05, 0.2 * foley.air(0.4, [1000, 3000], rng)),
        ]
    )


def spin(rng: Generator) -> Signal:
    """A ratchet that climbs through a swirl of air."""
    ratchet = layer((0.05 * n, wood_block(900 + 90 * n, 0, 0.8 - 0.04 * n, rng)) for n in range(9))
    return together(ratchet, 0.35 * foley.air(0.55, [700, 1800, 1100, 2600], rng))


def roll(rng: Generator) -> Signal:
    bumps = layer(
        (start, (1 - 2 * start) * foley.knock(rng.uniform(190, 260), 0.018, rng))
        for start in (0, 0.06, 0.11, 0.18, 0.24, 0.32)
    )
    return together(bumps, 0.12 * fade(noise(0.4, 250, 800, rng), 0.01, 0.25))


def win(rng: Generator) -> Signal:
    return together(
        phrase(bell, JINGLE, JINGLE_BPM, rng),
        0.7 * phrase(marimba, JINGLE, JINGLE_BPM, rng),
        0.8 * phrase(pizzicato, JINGLE_CHORDS, JINGLE_BPM, rng),
        0.35 * phrase(soft_synth, JINGLE_CHORDS, JINGLE_BPM, rng),
        0.08 * phrase(cymbal, ". | . x . .", JINGLE_BPM, rng),
    )


def lose(rng: Generator) -> Signal:
    fall = foley.slide_whistle(1.1, [1568, 1480, 1100, 760, 520, 392], rng)
    return layer([(0, fall), (1.1, 0.9 * foley.knock(147, 0.05, rng))])


EFFECTS = PUZZLE_EFFECTS | {
    "bloop": Effect(bloop, -15),
    "whoosh": Effect(whoosh, -19),
    "land": Effect(land, -18.5),
    "triple": Effect(triple, -13, room=0.3),
    "thud": Effect(thud, -15, room=0.05),
    "nope": Effect(nope, -17),
    "crumble": Effect(crumble, -15),
    "boot": Effect(boot, -14),
    "spin": Effect(spin, -16),
    "roll": Effect(roll, -18),
    "win": Effect(win, -12, room=0.3),
    "lose": Effect(lose, -14, room=0.2),
}
