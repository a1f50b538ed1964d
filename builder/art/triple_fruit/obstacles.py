"""What lies in the pile besides fruit: dull, matte and faceless."""

from dataclasses import replace

import numpy as np

from builder.art.paint import flat
from builder.art.svg import tag
from builder.art.triple_fruit.faces import line, spot
from builder.art.triple_fruit.model import Character
from builder.art.triple_fruit.parts import THIN, Part, Point, curve

BOULDER = ((0, 1), (0.45, 1), (0.8, 0.62), (1, 0), (0.85, -0.55), (0.4, -0.9))
NUMERALS = {
    1: "M39 38L53 28V72",
    2: "M35 39C37 22 66 23 64 42C63 52 46 60 36 71H66",
    3: "M36 34C46 21 68 28 62 41Q58 49 48 49C72 48 69 73 50 73Q40 73 35 66",
}


def _boulder(ink: str, *corners: Point) -> Part:
    return Part(np.array(corners), len(corners), 0.7, ink, profile=BOULDER, finish="faceted")


def rock() -> Character:
    stone = _boulder(
        "#3b4052",
        (-0.52, -0.76),
        (0.1, -0.84),
        (0.64, -0.68),
        (0.92, -0.2),
        (0.76, 0.14),
        (0.72, 0.56),
        (0.34, 0.64),
        (-0.04, 0.92),
        (-0.52, 0.66),
        (-0.66, 0.26),
        (-0.92, -0.2),
    )
    pits = spot(0.26, -0.1, 0.08, 0.06, "#7d8496") + spot(0.44, 0.04, 0.045, 0.04, "#7d8496")
    lit = flat("M-.7 .3L-.52 .7L-.04 1L.36 .66L.22 .36L-.14 .44L-.44 .14", "#cdd3de")
    underside = flat("M-1-.26L-.46-.44L.06-.36L.5-.44L1-.16V-1H-1", "#858ca0")
    return Character(
        "#a9b0c0", [stone], lit + underside + pits + spot(-0.3, -0.12, 0.055, 0.045, "#7d8496")
    )


def cracked() -> Character:
    stone = _boulder(
        "#4f4650",
        (-0.5, -0.78),
        (-0.02, -0.76),
        (0.5, -0.8),
        (0.9, -0.3),
        (0.8, 0.08),
        (0.78, 0.5),
        (0.36, 0.84),
        (0.1, 0.64),
        (-0.26, 0.88),
        (-0.76, 0.52),
        (-0.8, 0.06),
        (-0.88, -0.34),
    )
    split = "M.1 .9L.12 .56L-.1 .32L.12 .06L-.1-.24L.06-.5L-.04-.9"
    branches = "M.12 .06L.42 .18L.58 0L.9 .1M-.1-.24L-.38-.1L-.54-.3L-.9-.2M-.1 .32L-.4 .42"

    def cracks(colour: str) -> str:
        return line(split, 0.11, colour) + line(branches, 0.065, colour)

    lit_edge = tag("g", cracks("#f2eeea"), transform="translate(.035 -.035)")
    return Character("#cdc8c6", [stone], lit_edge + cracks("#453c48"))


def boot() -> Character:
    ink = "#472615"
    upper = curve(
        (-0.6, -0.52),
        (0, -0.54),
        (0.66, -0.52),
        (0.84, -0.3),
        (0.76, 0.06),
        (0.52, 0.22),
        (0.42, 0.44),
        (0.4, 0.68),
        (-0.2, 0.72),
        (-0.6, 0.66),
        (-0.6, 0.2),
        (-0.68, -0.24),
    )
    sole = curve(
        (-0.6, -0.72),
        (-0.26, -0.72),
        (-0.16, -0.64),
        (0.06, -0.7),
        (0.68, -0.68),
        (0.84, -0.5),
        (0.1, -0.42),
        (-0.66, -0.46),
    )
    cuff = curve((-0.6, 0.54), (-0.2, 0.5), (0.42, 0.54), (0.42, 0.76), (-0.2, 0.8), (-0.62, 0.74))
    leather = ((0, 1), (0.66, 0.82), (1, 0), (0.8, -0.6), (0.1, -1))
    thin = Part(sole, 22, 0.1, ink, "#7d6658", 0.16, THIN, finish="matte")
    return Character(
        "#c08850",
        [
            Part(upper, 28, 0.26, ink, profile=leather, finish="matte"),
            thin,
            replace(thin, contour=cuff, segments=16, colour="#ecc899", z=0.19),
        ],
        spot(0.72, -0.4, 0.34, 0.42, "#8f5a33")
        + flat("M-.5-.26L-.16-.3L-.12 .02L-.46 .06", "#8b9a6a")
        + line("M-.54-.1h.12M-.2-.14h.12M-.3 .1v-.12M-.33-.22v-.12", 0.035, ink)
        + line("M.1 .38L.38 .41M.14 .2L.44 .28M.26 .02L.54 .15", 0.07, "#fff1d0"),
        centre=(-0.03, -0.06),
    )


def badge(count: int) -> str:
    """How many more triples a cracked rock will last, in a box 100 wide."""
    ink = "#453c48"
    return (
        spot(50, 50, 46, 46, ink) + spot(50, 50, 39, 39, "#fff6d8") + line(NUMERALS[count], 12, ink)
    )


OBSTACLES = (rock, cracked, boot)
