"""Key art: the animals, cheering in a burst of sunlight."""

from builder.art.paint import WHITE, flat, glow, line, paired, placed, solid
from builder.art.shapes import box, oval, rays, star, symmetric, twinkle
from builder.art.svg import shade
from builder.art.zoo_boom.animals import LION_FUR
from builder.art.zoo_boom.pieces import CHARACTERS, COLOURS
from builder.art.zoo_boom.power_ups import GOLD
from builder.art.zoo_boom.props import toy_box

WIDTH, HEIGHT = 960, 540

# Each is x, y, size and turn, listed from back to front.
STARS = ((624, 44, 54, 20), (350, 42, 60, -12), (40, 282, 54, -14), (922, 270, 54, 18))
TWINKLES = ((22, 22, 14), (940, 30, 16))
TILES = (
    ("elephant", 160, 144, 236, -13),
    ("parrot", 802, 144, 232, 11),
    ("frog", 132, 414, 208, 9),
    ("duck", 836, 412, 204, -10),
)


def _cheering_lion() -> str:
    body = symmetric(
        "50,80 40,80 36,91 28,91 23,91 19,89 16,85 18,77 13,70 4,71 -6,73 -8,84 -2,91"
        " 3,101 12,109 24,111 22,117 21,124 21,132 30,132 40,132 50,132"
    )
    pads = oval(6.5, 85, 5, 4.2) + oval(-0.6, 81, 2.1) + oval(3.6, 76.5, 2.2) + oval(9.6, 76.6, 2.1)
    markings = flat(oval(50, 116, 17, 21), "#fff0d0"), paired(flat(pads, "#f5788a"))
    return solid(body, LION_FUR, *markings, edge=2, depth=3) + CHARACTERS["lion"].portrait()


def _tile(name: str) -> str:
    head = placed(50, 47, 86, CHARACTERS[name].portrait())
    return line(box(5, 5, 90, 90, 19), WHITE, 9) + toy_box(shade(COLOURS[name], 0.04)) + head


def card() -> str:
    drawing = flat(rays(480, 290, 700, 14), WHITE, 0.2) + glow(
        oval(480, 290, 360, 300), "#fff7a8", 0.45
    )
    for x, y, size, turn in STARS:
        drawing += placed(x, y, size, solid(star(50, 52, 44, 24), GOLD, edge=4, depth=8), turn=turn)
    drawing += flat("".join(twinkle(*spot) for spot in TWINKLES), WHITE)
    for name, x, y, size, turn in TILES:
        drawing += placed(x, y, size, _tile(name), turn=turn)
    return drawing + placed(478, 250, 390, _cheering_lion(), turn=-4)
