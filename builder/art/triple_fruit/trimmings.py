"""Leaves, stalks and markings that several fruit share."""

import numpy as np

from builder.art.svg import tag
from builder.art.triple_fruit.faces import spot
from builder.art.triple_fruit.parts import THIN, Floats, Part, Point

LEAF, LEAF_INK = "#84e858", "#1d7a3c"
WOOD, WOOD_INK = "#b5763f", "#63361c"


def _blade(base: Point, tip: Point, widths: list[Point]) -> Floats:
    """A contour from `base` to `tip`. `widths` holds (share of the way, half width)."""
    along = np.subtract(tip, base)
    across = np.array([along[1], -along[0]]) / np.linalg.norm(along)
    edge = widths + [(share, -width) for share, width in reversed(widths) if width]
    return np.array([base + along * share + across * width for share, width in edge])


def leaf(base: Point, tip: Point, width: float, z: float, colour: str = LEAF) -> Part:
    shares = np.linspace(0, 1, 11).tolist()
    widths = [(share**1.2, width * 4 * share * (1 - share)) for share in shares]
    return Part(_blade(base, tip, widths), 10, 0.06, LEAF_INK, colour, z, THIN, finish="matte")


def stalk(base: Point, tip: Point, width: float, z: float = 0) -> Part:
    contour = _blade(base, tip, [(0, width * 0.75), (0.88, width), (1, width * 0.55)])
    return Part(contour, 6, 0.06, WOOD_INK, WOOD, z, THIN, finish="matte")


def turned(degrees: float, *drawing: str) -> str:
    return tag("g", *drawing, transform=f"rotate({degrees})")


def dots(points: list[Point], width: float, height: float, colour: str) -> str:
    return "".join(spot(x, y, width, height, colour) for x, y in points)
