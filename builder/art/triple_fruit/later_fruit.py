"""The fruit that later levels add."""

from dataclasses import replace

import numpy as np

from builder.art.paint import flat
from builder.art.triple_fruit import faces
from builder.art.triple_fruit.faces import Face, line, spot
from builder.art.triple_fruit.model import Character
from builder.art.triple_fruit.parts import SLAB, THIN, Part, mirrored, oval
from builder.art.triple_fruit.trimmings import dots, leaf, stalk, turned


def orange() -> Character:
    pores = [(0.56, 0.36), (0.68, 0.24), (0.53, 0.22), (-0.3, -0.64), (-0.14, -0.7), (0.4, -0.6)]
    return Character(
        "#ff921c",
        [
            Part(oval(0, -0.06, 0.9, 0.84), 26, 0.8, "#b8460a"),
            leaf((0.06, 0.64), (-0.56, 0.76), 0.16, 0.52, "#3fc85a"),
            stalk((0.06, 0.6), (0.13, 0.88), 0.065, 0.45),
        ],
        dots(pores, 0.03, 0.03, "#e5640a"),
        Face((faces.STARRY, faces.STARRY), faces.LAUGH, 0, -0.12, 1.34, blush="#ff6a4d"),
    )


def cucumber() -> Character:
    straight = mirrored(
        (0, -0.6), (0.48, -0.54), (0.8, -0.34), (0.94, 0), (0.8, 0.34), (0.48, 0.54), (0, 0.6)
    )
    bumps = [(0.64, 0.14), (0.76, -0.08), (0.6, -0.16), (-0.64, 0.12), (-0.76, -0.1), (-0.6, -0.18)]
    return Character(
        "#3fd68f",
        [
            Part(straight, 28, 0.46, "#0a6148", bend=-0.22, turn=-42),
            leaf((-0.52, 0.62), (0, 0.86), 0.13, 0.25, "#c0f45c"),
        ],
        turned(
            -42,
            line("M-1-.06Q0 .96 1-.06M-.95-.26Q0-.72 .95-.26", 0.1, "#1fb277"),
            dots(bumps, 0.045, 0.045, "#b4f7c0"),
        ),
        Face((faces.SLEEPY, faces.SLEEPY), faces.SMIRK, 0, 0.02, 1.12, -26, blush="#ffb9b0"),
        centre=(0, 0),
    )


def strawberry() -> Character:
    berry = mirrored((0, -0.94), (0.3, -0.8), (0.68, -0.26), (0.82, 0.24), (0.56, 0.62), (0, 0.68))
    seeds = [
        (0, -0.76),
        (0.22, -0.56),
        (-0.22, -0.56),
        (0.64, 0.22),
        (-0.64, 0.22),
        (0.46, -0.38),
        (-0.46, -0.38),
    ]
    return Character(
        "#ff4a6c",
        [
            Part(berry, 24, 0.62, "#a10f3a"),
            leaf((0, 0.7), (-0.64, 0.54), 0.14, 0.44),
            leaf((0, 0.7), (0.64, 0.54), 0.14, 0.44),
            leaf((0, 0.78), (0, 0.3), 0.15, 0.57),
            leaf((0, 0.6), (0.12, 0.96), 0.08, 0.2),
        ],
        dots(seeds, 0.035, 0.055, "#ffeaa0"),
        Face((faces.ROUND, faces.WINK), faces.GIGGLE, 0, -0.06, 1.2, blush="#ff8fa6"),
    )


def watermelon() -> Character:
    wedge = mirrored(
        (0, -0.86),
        (0.46, -0.77),
        (0.8, -0.56),
        (0.85, -0.38),
        (0.54, 0.24),
        (0.17, 0.82),
        (0, 0.91),
    )
    rind = spot(0, 0.9, 1.62, 1.52, "#c9f7a6") + spot(0, 0.9, 1.54, 1.44, "#fffbe8")
    return Character(
        "#ff7f92",
        [Part(wedge, 26, 0.24, "#93204a", profile=SLAB, lean=(0.26, 0.06), finish="matte")],
        flat("M-2-2H2V2H-2", "#22b45e")
        + rind
        + spot(0, 0.9, 1.47, 1.38, "#ff7f92")
        + dots([(0, 0.6), (-0.15, 0.36), (0.15, 0.36)], 0.04, 0.065, "#5a1c38"),
        Face((faces.ROUND, faces.ROUND), faces.GRIN, 0, -0.08, 1.16, blush="#ffa6b4"),
    )


def grapes() -> Character:
    ink = "#4a1d8f"
    behind = [
        (-0.3, 0.47, -0.1, "#bb84ff"),
        (0.3, 0.47, -0.16, "#bb84ff"),
        (-0.6, 0.16, 0.04, "#a96cf8"),
        (0.6, 0.16, 0.04, "#a96cf8"),
        (0, -0.68, -0.14, "#a96cf8"),
        (-0.33, -0.38, -0.02, "#bb84ff"),
        (0.33, -0.38, -0.02, "#bb84ff"),
    ]
    berry = Part(oval(0, 0.06, 0.54, 0.5), 26, 0.24, ink, z=0.2, profile=THIN)
    return Character(
        "#cfa2ff",
        [
            berry,
            *(
                replace(
                    berry,
                    contour=oval(x, y, 0.31, 0.31),
                    segments=20,
                    depth=0.1,
                    colour=colour,
                    z=z,
                )
                for x, y, z, colour in behind
            ),
            stalk((0, 0.6), (-0.08, 0.96), 0.065, -0.25),
            leaf((0, 0.72), (0.54, 0.8), 0.13, 0.05),
        ],
        face=Face((faces.ROUND, faces.ROUND), faces.CHEEKY, 0, 0.06, 1.04, blush="#ff8fd0"),
    )


def pear() -> Character:
    bell = mirrored(
        (0, -0.9), (0.48, -0.8), (0.76, -0.36), (0.66, 0.06), (0.47, 0.36), (0.31, 0.66), (0, 0.77)
    )
    freckles = [(0.16, 0.42), (0.24, 0.3), (0.1, 0.28)]
    return Character(
        "#d6f05a",
        [
            Part(bell, 28, 0.6, "#5f8210"),
            stalk((0, 0.68), (-0.1, 0.98), 0.06),
            leaf((0.02, 0.76), (0.6, 0.72), 0.14, 0.3, "#3fc85a"),
        ],
        dots(freckles, 0.028, 0.028, "#9fc22c"),
        Face(
            (faces.BEAD, faces.BEAD),
            faces.SMILE,
            0,
            -0.3,
            1.24,
            worn=faces.SPECTACLES,
            blush="#ffb37a",
        ),
        centre=(0, -0.02),
    )


def pineapple() -> Character:
    barrel = mirrored((0, -0.92), (0.46, -0.82), (0.7, -0.28), (0.5, 0.28), (0, 0.42))
    lattice = "".join(f"M{x - 1} -1.3l2 2M{x + 1} -1.3l-2 2" for x in np.arange(-1.52, 1.6, 0.38))
    crown = [
        (-0.68, 0.62, -0.1),
        (0.68, 0.62, -0.1),
        (-0.38, 0.88, 0.04),
        (0.38, 0.88, 0.04),
        (0, 0.98, 0.2),
    ]
    return Character(
        "#ffcd38",
        [
            Part(barrel, 22, 0.6, "#9c5208"),
            *(leaf((x * 0.1, 0.22), (x, y), 0.15, z, "#22cfa0") for x, y, z in crown),
        ],
        line(lattice, 0.045, "#ec921a") + spot(0, -0.36, 0.32, 0.24, "#ffcd38"),
        Face(
            (faces.SUNGLASSES, faces.SUNGLASSES),
            faces.SMIRK,
            0,
            -0.22,
            1.16,
            worn=faces.BRIDGE,
            blush="#ff8a4d",
        ),
        centre=(0, -0.03),
    )


def blueberry() -> Character:
    ink = "#1f2f96"
    angles = np.pi / 2 + np.arange(10) * np.pi / 5
    reach = np.tile([0.42, 0.24], 5)
    star = np.column_stack([reach * np.cos(angles), 0.56 + 0.6 * reach * np.sin(angles)])
    crown = Part(star, 10, 0.03, ink, "#9fd4ff", 0.56, THIN, finish="matte")
    return Character(
        "#58a8ff",
        [
            Part(oval(0, -0.08, 0.92, 0.78), 26, 0.72, ink),
            crown,
            replace(crown, contour=oval(0, 0.56, 0.08, 0.025), colour=ink, z=0.63),
        ],
        face=Face((faces.GOGGLE, faces.GOGGLE), faces.GIGGLE, 0, -0.16, 1.32, blush="#ffabe4"),
    )


LATER_FRUIT = (orange, cucumber, strawberry, watermelon, grapes, pear, pineapple, blueberry)
