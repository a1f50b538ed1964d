"""Zoo Boom's effects: wood, bubbles and animals. The pitched ones are in the music's F major."""

from numpy.random import Generator

from builder.audio import foley
from builder.audio.dsp import Signal, burst, layer, modes, together
from builder.audio.instruments import bell, marimba, trumpet
from builder.audio.packing import Effect
from builder.audio.percussion import conga, cymbal, wood_block
from builder.audio.puzzle_effects import PUZZLE_EFFECTS
from builder.audio.sequencer import phrase

FANFARE = (
    "C5 C5 C5 F5! - - C5 - F5 A5! - - | G5 A5 Bb5 C6! - - - - - - - . |",
    "A4 A4 A4 C5! - - A4 - C5 F5! - - | E5 F5 G5  A5! - - - - - - - . |",
    ".  .  .  F4! - - F4 - A4 C5! - - | C5 C5 C5  F4+F5 - - - - - - - . |",
)
FANFARE_BPM = 184


def tap(rng: Generator) -> Signal:
    return wood_block(698, 0, 0.7, rng)


def nope(_rng: Generator) -> Signal:
    return foley.spring(0.26, [392, 294], wobble_hz=13)


def pop(rng: Generator) -> Signal:
    return together(foley.bubble(560, 1397, 0.03), 0.15 * burst(0.002, 1500, 6000, rng))


def whoosh(rng: Generator) -> Signal:
    return foley.air(0.28, [2000, 1300, 650], rng)


def thud(rng: Generator) -> Signal:
    return foley.knock(175, 0.032, rng)


def chime(rng: Generator) -> Signal:
    run = phrase(bell, "F5 A5 C6 F6 A6 C7! . F7?", 640, rng)
    return together(run, 0.08 * foley.air(0.7, [4000, 8000], rng))


def blast(rng: Generator) -> Signal:
    raspberry = 0.3 * foley.growl(0.3, [120, 85, 60], rng)
    puff = 0.3 * foley.air(0.6, [2600, 1200, 700], rng)
    return layer([(0, foley.explosion(0.16, rng)), (0.1, raspberry), (0.08, puff)])


def pounce(rng: Generator) -> Signal:
    swipe = 0.8 * foley.air(0.3, [900, 3200, 1800], rng)
    return together(
        foley.growl(0.55, [130, 200, 165, 105], rng), swipe, foley.knock(150, 0.04, rng)
    )


def rainbow(rng: Generator) -> Signal:
    run = "F5 G5 A5 C6 D6 F6 G6 A6 | C7 A6? F6? A6? C7? D7? F7? . |"
    return together(
        phrase(bell, run, 560, rng),
        0.7 * phrase(marimba, "F4! A4 C5 F5", 560, rng),
        0.3 * foley.slide_whistle(0.45, [500, 900, 2093], rng),
    )


def crate(rng: Generator) -> Signal:
    planks = 0.5 * foley.clatter(0.24, 5, 420, 950, rng)
    crack = 0.5 * foley.splinter(0.11, 900, 4500, rng)
    return layer([(0, 0.7 * foley.knock(210, 0.03, rng)), (0, crack), (0.09, planks)])


def cage(rng: Generator) -> Signal:
    bars = modes(
        880,
        [(1, 0.7, 0.11), (1.47, 0.6, 0.09), (2.76, 0.6, 0.07), (4.1, 0.4, 0.05), (5.4, 0.3, 0.03)],
    )
    latch = 0.4 * burst(0.004, 2000, 7000, rng)
    return layer([(0, latch), (0, bars), (0.06, 0.8 * foley.spring(0.42, [330, 520, 587], 19))])


def coconut(rng: Generator) -> Signal:
    """A hollow shell that bounces twice."""
    bounces = ((0, 440, 1.0), (0.12, 523, 0.7), (0.2, 587, 0.45))
    return layer(
        (
            start,
            together(wood_block(hz, 0, force, rng), 0.5 * force * foley.bubble(hz, 1.3 * hz, 0.03)),
        )
        for start, hz, force in bounces
    )


def collect(_rng: Generator) -> Signal:
    return modes(2093, [(1, 1, 0.018), (2, 0.2, 0.008)])


def shuffle(rng: Generator) -> Signal:
    swirl = foley.air(0.65, [800, 2000, 900, 2400, 1200], rng)
    return together(foley.clatter(0.55, 14, 600, 1400, rng), 0.25 * swirl)


def win(rng: Generator) -> Signal:
    first, second, third = (phrase(trumpet, voice, FANFARE_BPM, rng) for voice in FANFARE)
    drums = phrase(
        conga, ". . . F3! . . . . . F3 . . | C3 C3 C3 F3! . . . . . . . .", FANFARE_BPM, rng
    )
    crash = phrase(cymbal, ". | . x! . .", FANFARE_BPM, rng)
    return together(first, 0.6 * second, 0.5 * third, 0.5 * drums, 0.1 * crash)


def lose(rng: Generator) -> Signal:
    """A softly blown, and so mellow, trumpet droops into the minor."""
    return together(
        phrase(trumpet, "F5 Db5 C5 Ab4 | F4 - - .", 230, rng),
        0.2 * phrase(marimba, "Bb3+Db4 . C4+Ab4 . | F3+C4", 230, rng),
    )


EFFECTS = PUZZLE_EFFECTS | {
    "tap": Effect(tap, -17),
    "nope": Effect(nope, -17),
    "pop": Effect(pop, -14.5),
    "whoosh": Effect(whoosh, -19),
    "thud": Effect(thud, -18, room=0.05),
    "chime": Effect(chime, -13, room=0.35),
    "blast": Effect(blast, -11.5, room=0.2),
    "pounce": Effect(pounce, -13),
    "rainbow": Effect(rainbow, -13, room=0.35),
    "crate": Effect(crate, -15),
    "cage": Effect(cage, -15),
    "coconut": Effect(coconut, -15),
    "collect": Effect(collect, -19),
    "shuffle": Effect(shuffle, -16),
    "win": Effect(win, -12, room=0.35),
    "lose": Effect(lose, -15, room=0.25),
}
