"""Key art: the animals bursting out of the safari."""

import random

from builder.art.zoo_boom import safari
from builder.art.zoo_boom.paint import WHITE, blurred, flat, placed, solid
from builder.art.zoo_boom.pieces import CHARACTERS, COLOURS
from builder.art.zoo_boom.power_ups import GOLD
from builder.art.zoo_boom.props import toy_box
from builder.art.zoo_boom.shapes import oval, rays, star, twinkle

WIDTH, HEIGHT = 960, 540

# Name, x, y, size and turn, from back to front.
TILES = (
    ("skunk", 92, 92, 112, -16),
    ("tiger", 868, 88, 112, 14),
)
STARS = (
    ("elephant", 268, 210, 270, -13),
    ("parrot", 706, 200, 256, 10),
    ("frog", 196, 412, 240, -9),
    ("duck", 768, 408, 250, 8),
    ("lion", 482, 312, 390, -3),
)


def tile(name: str) -> str:
    return toy_box(COLOURS[name]) + CHARACTERS[name].portrait()


def card() -> str:
    chance = random.Random(2)
    drawing = blurred(3, placed(80, 0, 160, safari.far(), safari.near()))
    drawing += flat(rays(480, 300, 700, 14), WHITE, 0.2)
    drawing += blurred(40, flat(oval(480, 290, 270, 220), "#fff9b8", 0.95))
    for x, y, size, name in (
        (388, 62, 52, "parrot"), (584, 56, 46, "frog"), (58, 268, 56, "duck"),
        (906, 258, 56, "elephant"), (356, 500, 46, "elephant"), (622, 504, 42, "parrot"),
    ):  # fmt: skip
        drawing += placed(x, y, size, toy_box(COLOURS[name]), turn=chance.uniform(-40, 40))
    for x, y, size in ((486, 62, 66), (212, 46, 42), (762, 42, 40), (42, 476, 48), (922, 484, 44)):
        gold = solid(star(50, 52, 44, 23), GOLD, edge=4, depth=8)
        drawing += placed(x, y, size, gold, turn=chance.uniform(-25, 25))
    for x, y, size in ((306, 52, 16), (664, 50, 14), (98, 200, 16), (868, 196, 18), (30, 360, 14)):
        drawing += flat(twinkle(x, y, size), WHITE)
    for name, x, y, size, turn in TILES:
        drawing += placed(x, y, size, tile(name), turn=turn)
    for name, x, y, size, turn in STARS:
        drawing += placed(x, y, size, CHARACTERS[name].portrait(), turn=turn)
    return drawing
