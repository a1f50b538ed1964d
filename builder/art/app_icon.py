"""The picture that stands for the installed app."""

from builder.art.paint import WHITE, Tones, flat, gloss, line, placed, solid
from builder.art.shapes import box, oval, rays, star, symmetric
from builder.art.zoo_boom.pieces import CHARACTERS
from builder.art.zoo_boom.props import LEAF


def app_icon() -> str:
    """A lion, a fruit and a ball, one a game, inside the central circle that masks keep."""
    red = Tones("#ff8a7a", "#f5263c", "#c40f33", "#730722")
    violet = Tones("#e2b8ff", "#a24cf5", "#7426d6", "#381275")
    apple = symmetric("50,28 30,14 8,26 8,52 8,78 30,100 50,90")
    fruit = solid(apple, red, gloss(28, 42, 11, -55), edge=6, depth=10)
    fruit += solid("M50 28C48 8 64 0 82 4C80 22 68 30 50 28Z", LEAF, edge=5)
    ball = solid(oval(50, 50, 42), violet, gloss(36, 28, 15, -32), edge=6, depth=12)
    return (
        flat(box(0, 0, 100, 100, 0), "#1c8cf8")
        + flat(rays(50, 50, 80, 12), "#3fb0ff")
        + line(star(50, 50, 47, 38, 12), WHITE, 2, "#ffe23d")
        + placed(50, 49, 79, CHARACTERS["lion"].portrait(), turn=-5)
        + placed(29, 72, 22, fruit, turn=-14)
        + placed(71.5, 72, 20, ball)
    )
