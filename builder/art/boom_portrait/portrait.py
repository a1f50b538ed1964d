"""The default picture: a cheerful volunteer in an orange shirt, in a square of 100 units."""

from PIL import Image, ImageDraw, ImageFont

from builder.art.paint import WHITE, flat, glow, graded, inside, line, moved, paired
from builder.art.raster import render
from builder.art.shapes import box, oval, symmetric
from builder.art.svg import document
from builder.paths import DISPLAY_FONT
from triboom.play.text.boom_portrait import SHIRT

SKIN, SKIN_SHADE = "#ffcfa6", "#eda57c"
HAIR, HAIR_LIGHT = "#241612", "#54372b"
INK = "#2a1712"

BACKGROUND = box(0, 0, 100, 100, 9)
FACE = symmetric("50,14 37,14 30,22 30,35 30,50 38,61 50,61")
BODY = symmetric("50,65 44,65 40,64 36,65 20,68 11,73 8,86 7,91 6,96 6,101 20,101 40,101 50,101")
HAIR_BEHIND = (
    "M30 41C22 30 25 15 35 12C38 5 50 3 58 6Q63 7.5 68 6Q68.5 9 66.5 11C77 16 77 31 70 41Z"
)
FRINGE = (
    "M29.5 39C26 22 34 10 50 10C66 10 74 22 70.5 39C68 35 67 30 66 24.5"
    "C60 27.5 52 27 47 24.5C48 26 49 27 50.5 28C44 28 39 26 36.5 23C33 27 32 34 29.5 39Z"
)
MOUTH = "M41 47.6Q50 50.2 59 47.6C58 53.5 54.5 56.2 50 56.2C45.5 56.2 42 53.5 41 47.6Z"


def _shirt() -> str:
    creases = paired(line("M18.5 85Q17.5 93 18.5 101", "#d4560b", 1.1, opacity=0.7))
    collar = line("M39.5 64.5Q50 76 60.5 64.5", "#d9590c", 4.2)
    neck = "M42.5 54V64.5Q50 72.5 57.5 64.5V54Z"
    return (
        graded(BODY, "#ff9f38", "#fb8420", "#ef6c12")
        + inside(BODY, creases, collar)
        + flat(neck, SKIN)
        + inside(neck, flat(oval(50, 55, 14, 10), SKIN_SHADE))
    )


def _features() -> str:
    eyes = "".join(
        flat(oval(x, 38.4, 2.7, 3.4), INK)
        + flat(oval(x - 0.9, 37.1, 1.05) + oval(x + 1, 39.9, 0.45), WHITE)
        for x in (41.5, 58.5)
    )
    brow = line("M37.6 32.6Q41 30.2 44.8 31.8", HAIR, 1.5)
    cheek = glow(oval(36.5, 45.5, 5.2, 3.8), "#ff9f8a", 0.2)
    teeth = flat("M40 46H60V49.6Q50 52.6 40 49.6Z", WHITE)
    return (
        paired(cheek, brow)
        + eyes
        + line("M47.8 43.8Q50 45.8 52.2 43.8", "#d98a62", 1.2)
        + line(MOUTH, "#7d2320", 0.8, "#7d2320")
        + inside(MOUTH, teeth, flat(oval(50, 56.6, 5.2, 3.4), "#ff7d72"))
    )


def _head() -> str:
    ear = flat(oval(29.6, 41, 3.9, 4.8), SKIN) + flat(oval(29.6, 41, 1.9, 2.7), SKIN_SHADE)
    shading = flat(FACE, "#f7b88e") + moved(-1.3, -1.2, graded(FACE, "#ffdfbd", SKIN))
    shine = "M37 16Q44 9.5 54 10.5M42 18.5Q50 14 60 16.5"
    return (
        flat(HAIR_BEHIND, HAIR)
        + paired(ear)
        + inside(FACE, shading, moved(0.4, 1.8, flat(FRINGE, SKIN_SHADE, 0.7)))
        + _features()
        + flat(FRINGE, HAIR)
        + line(shine, HAIR_LIGHT, 1.3)
    )


def portrait() -> str:
    halo = glow(oval(50, 36, 50, 48), "#3263b8", 0.35)
    return inside(BACKGROUND, graded(BACKGROUND, "#1a3572", "#11244f"), halo, _shirt(), _head())


def labelled(pixels: int) -> Image.Image:
    picture, unit = render(document(100, 100, portrait()), pixels, pixels), pixels / 100
    font = ImageFont.truetype(DISPLAY_FONT, 12.8 * unit, layout_engine=ImageFont.Layout.BASIC)
    for row, words in enumerate(SHIRT):
        baseline = (82.8 + 12 * row) * unit
        ImageDraw.Draw(picture).text((pixels / 2, baseline), words, "#14234a", font, anchor="ms")
    return picture
