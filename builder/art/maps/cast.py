"""The characters as the map and the result show them."""

import base64

from PIL import Image

from builder.art.maps.brush import form
from builder.art.maps.plants import bush
from builder.art.paint import WHITE, Tones, flat, inside, line, paired, placed, solid
from builder.art.raster import render, webp
from builder.art.shapes import oval
from builder.art.svg import document, tag
from builder.art.triple_fruit import CHARACTERS as FRUIT
from builder.art.triple_fruit.model import build
from builder.art.triple_fruit.portrait import portrait
from builder.art.zoo_boom.animals import LION_FUR
from builder.art.zoo_boom.pieces import CHARACTERS as ANIMALS

HOST_PIXELS = 208
MASCOT_PIXELS = 360


def _animal(drawing: str, side: int) -> Image.Image:
    return render(document(100, 100, drawing), side, side)


def _fruit(kind: str, side: int, expression: str) -> Image.Image:
    return portrait(build(FRUIT[kind], detail=2), 2 * side, (4, 0, 0), expression).reduce(2)


def host(name: str) -> str:
    """An animal looks out of a bush, and a fruit sits on a plate."""
    if name in ANIMALS:
        picture = _animal(ANIMALS[name].portrait(), HOST_PIXELS)
        leaves = "".join(oval(x, 86 + x % 3, 13, 10) for x in (20, 36, 52, 66, 81))
        behind, before = placed(50, 46, 108, bush()), form(leaves, "#4cbf3c", 3.6)
    else:
        picture = _fruit(name, HOST_PIXELS, "normal")
        behind = form(oval(50, 84, 44, 14), "#f4f6ff", 3) + flat(oval(50, 84, 31, 8), "#c9dcf5")
        before = ""
    address = "data:image/webp;base64," + base64.b64encode(webp(picture, 62, 50)).decode()
    return behind + tag("image", href=address, x=7, y=2, width=86, height=86) + before


def _sorry_lion() -> str:
    lion, water = ANIMALS["lion"], Tones(WHITE, "#8fe0ff", "#45b5f5", "#1763b0")
    x, y, radius, _ = eye = lion.eyes[0]
    slant = f"M{x - radius - 3} {y - 1}L{x + radius + 3} {y - radius - 1}"
    lid = inside(eye.shape(0.6), flat(f"{slant}V0H0Z", LION_FUR.body), line(slant, lion.outline, 2))
    muzzle = inside(oval(50, 72, 18, 9.6), lion.head, flat(oval(50, 69, 16.5, 12), "#fff6e0"))
    frown = line("M50 61V67M41 73Q50 62 59 73", lion.outline, 2)
    tear = solid("M29 53Q23 62 25 65A4.4 4.4 0 0 0 33 65Q35 62 29 53Z", water, edge=1, depth=1.5)
    return lion.portrait() + paired(lid) + muzzle + frown + tear


def mascot(game: str) -> dict[str, Image.Image]:
    """By the status of the level that it reacts to."""
    if game == "zoo-boom":
        moods = {"won": ANIMALS["lion"].portrait(), "lost": _sorry_lion()}
        return {status: _animal(drawing, MASCOT_PIXELS) for status, drawing in moods.items()}
    moods = {"won": "happy", "lost": "worried"}
    return {status: _fruit("peach", MASCOT_PIXELS, face) for status, face in moods.items()}
