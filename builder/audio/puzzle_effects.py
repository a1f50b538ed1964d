"""Effects that both puzzles share. They keep to notes that suit both F major and G major."""

from numpy.random import Generator

from builder.audio.dsp import Signal, layer, together
from builder.audio.foley import air, bubble, knock
from builder.audio.instruments import bell, marimba
from builder.audio.packing import Effect
from builder.audio.percussion import wood_block
from builder.audio.sequencer import phrase


def button(rng: Generator) -> Signal:
    return together(bubble(480, 784, 0.028), 0.35 * wood_block(1568, 0, 0.7, rng))


def undo(rng: Generator) -> Signal:
    steps = layer([(0, bubble(1175, 880, 0.03)), (0.085, bubble(880, 587, 0.04))])
    return together(steps, 0.15 * air(0.22, [2400, 900], rng))


def hint(rng: Generator) -> Signal:
    return phrase(bell, "A5 D6 . A6?", 640, rng)


def star(rng: Generator) -> Signal:
    ding = phrase(bell, "C6! G6? C7? .", 1100, rng)
    return together(ding, 0.4 * knock(262, 0.03, rng), 0.06 * air(0.4, [5000, 7500], rng))


def goal(rng: Generator) -> Signal:
    return together(
        phrase(marimba, "G5 C6 E6 G6!", 800, rng), 0.7 * phrase(bell, ". . . C6+G6", 800, rng)
    )


PUZZLE_EFFECTS = {
    "button": Effect(button, -17),
    "undo": Effect(undo, -17),
    "hint": Effect(hint, -16, room=0.3),
    "star": Effect(star, -14, room=0.3),
    "goal": Effect(goal, -13, room=0.25),
}
