"""Key art: the fruit leap over the plate on a sunny day."""

from PIL import Image

from builder.art.paint import flat, line
from builder.art.raster import render
from builder.art.shapes import rays, twinkle
from builder.art.svg import document, tag
from builder.art.triple_fruit.faces import spot
from builder.art.triple_fruit.model import Character, build
from builder.art.triple_fruit.portrait import portrait

WIDTH, HEIGHT = 960, 540
SLOTS = range(144, 817, 112)
# Back to front: the fruit, its centre, its width, its turns about x, y and z, and its expression.
CAST = (
    ("grapes", 96, 104, 150, (6, 12, 18), "normal"),
    ("pineapple", 858, 112, 176, (4, -12, -16), "normal"),
    ("watermelon", 310, 84, 146, (6, 8, 16), "happy"),
    ("orange", 644, 84, 132, (8, -10, -14), "normal"),
    ("onion", 98, 288, 176, (0, 14, 14), "normal"),
    ("kiwi", 862, 286, 156, (0, -6, -14), "normal"),
    ("banana", 274, 246, 200, (0, 8, -2), "normal"),
    ("cucumber", 700, 250, 200, (0, -8, -4), "normal"),
    ("peach", 492, 206, 256, (4, -6, -7), "normal"),
    ("blueberry", SLOTS[0], 432, 104, (0, 12, 5), "normal"),
    ("pear", SLOTS[-1], 424, 120, (0, -12, -5), "normal"),
    ("strawberry", SLOTS[2], 420, 122, (0, 10, 12), "happy"),
    ("strawberry", SLOTS[4], 420, 122, (0, -10, -12), "happy"),
    ("strawberry", SLOTS[3], 412, 130, (0, 0, 0), "normal"),
)
SPARKLES = (
    (208, 132, 18), (566, 48, 13), (752, 148, 16), (420, 44, 10), (30, 200, 11), (930, 212, 12),
    (296, 398, 15), (668, 392, 17), (422, 372, 11), (546, 370, 12),
)  # fmt: skip


def card(characters: dict[str, Character]) -> Image.Image:
    picture = render(document(WIDTH, HEIGHT, _sky(), _ground(), _plate()), WIDTH, HEIGHT)
    for kind, x, y, width, turns, expression in CAST:
        doubled = portrait(build(characters[kind], detail=2), width * 2, turns, expression)
        picture.alpha_composite(doubled.reduce(2), (x - width // 2, y - width // 2))
    return picture.convert("RGB")


def _sky() -> str:
    stops = tag("stop", stop_color="#4fc6ff"), tag("stop", offset=0.8, stop_color="#e9fbff")
    clouds = (
        spot(x + dx, y + dy, size, size * 0.8, "#fff")
        for x, y in ((40, 384), (250, 400), (730, 396), (930, 376))
        for dx, dy, size in ((-62, 14, 46), (0, -8, 62), (66, 16, 48))
    )
    sparkles = "".join(twinkle(*sparkle) for sparkle in SPARKLES)
    return (
        tag("linearGradient", *stops, id="sky", x2=0, y2=1)
        + tag("rect", width=WIDTH, height=HEIGHT, fill="url(#sky)")
        + flat(rays(480, 230, 700, 15), "#fff", 0.22)
        + tag("g", *clouds, opacity=0.85)
        + line(sparkles, "#fff", 2, "#fff27a")
    )


def _ground() -> str:
    return flat("M0 420Q200 380 480 430T960 404V540H0", "#b4ee6c") + flat(
        "M0 462Q480 410 960 462V540H0", "#7fdb52"
    )


def _plate() -> str:
    def layer(y: int, colour: str, inset: int = 0) -> str:
        return tag("rect", x=60 + inset, y=y, width=840 - 2 * inset, height=78, rx=39, fill=colour)

    wells = (spot(x, 472, 49, 25, "#bfe0f5") + spot(x, 476, 46, 21, "#dcf1fd") for x in SLOTS)
    return layer(454, "#56b846", 6) + layer(445, "#ff8fb8") + layer(432, "#fff") + "".join(wells)
