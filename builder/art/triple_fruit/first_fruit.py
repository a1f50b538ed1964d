"""The four fruit of the first levels."""

from builder.art.paint import graded
from builder.art.triple_fruit import faces
from builder.art.triple_fruit.faces import Face, line, spot
from builder.art.triple_fruit.model import Character
from builder.art.triple_fruit.parts import Part, mirrored, oval
from builder.art.triple_fruit.trimmings import leaf, stalk, turned


def onion() -> Character:
    bulb = mirrored(
        (0, -0.84), (0.52, -0.72), (0.84, -0.22), (0.64, 0.28), (0.24, 0.56), (0.1, 0.72), (0, 0.76)
    )
    ribs = (
        "M.04 .74C.2 .4 .7 .3 .7-.2Q.68-.62 .25-.84M-.04 .74C-.2 .4-.7 .3-.7-.2Q-.68-.62-.25-.84"
        "M.02 .7Q.08 .42 .24 .22M-.02 .7Q-.08 .42-.24 .22"
    )
    return Character(
        "#fff4da",
        [
            Part(bulb, 28, 0.68, "#a8642e"),
            leaf((0, 0.58), (0.3, 0.96), 0.095, -0.05),
            leaf((0.02, 0.58), (-0.26, 0.97), 0.095, -0.12),
        ],
        line(ribs, 0.04, "#f0c488"),
        Face(
            (faces.ROUND, faces.ROUND),
            faces.GASP,
            0,
            -0.24,
            1.2,
            worn=faces.MEEK_BROWS,
            blush="#ffb0ae",
        ),
        centre=(0, -0.03),
    )


def peach() -> Character:
    heart = mirrored(
        (0, -0.89),
        (0.2, -0.83),
        (0.66, -0.58),
        (0.9, 0.02),
        (0.74, 0.56),
        (0.36, 0.75),
        (0.1, 0.69),
        (0, 0.65),
    )
    return Character(
        "#ff9fc0",
        [
            Part(heart, 26, 0.74, "#c22d68"),
            leaf((0.02, 0.66), (0.62, 0.76), 0.15, 0.5),
            leaf((0, 0.64), (-0.34, 0.9), 0.11, -0.1),
        ],
        graded("M-1-1H1V1H-1", "#ffe2cc", "#ffbcd2", "#ffa2ca")
        + line("M0 .72Q-.16 .5-.1 .22", 0.06, "#e8538c"),
        Face(
            (faces.ROUND, faces.ROUND),
            faces.CAT,
            0,
            -0.12,
            1.36,
            worn=faces.LASHES,
            blush="#ff6c9d",
        ),
    )


def banana() -> Character:
    straight = mirrored(
        (0, -0.71),
        (0.38, -0.64),
        (0.74, -0.4),
        (1.04, 0.02),
        (0.86, 0.24),
        (0.44, 0.43),
        (0, 0.49),
    )
    return Character(
        "#ffe94f",
        [
            Part(straight, 32, 0.5, "#a85f06", bend=1.12, turn=35),
            stalk((0.4, 0.76), (0.25, 0.98), 0.1, 0.1),
        ],
        turned(
            35,
            line("M-.85 .52C-.92-.86 .92-.86 .85 .52", 0.04, "#f7bb1e"),
            spot(-0.82, 0.61, 0.16, 0.13, "#8a5226"),
        ),
        Face((faces.ROUND, faces.ROUND), faces.BUCK_TEETH, 0.05, -0.05, 1.18, 28, blush="#ffa05c"),
        centre=(0.03, -0.06),
    )


def kiwi() -> Character:
    cup = ((0, 1), (0.93, 1), (1, 0.84), (0.98, 0.2), (0.82, -0.45), (0.45, -1), (0.05, -1.15))
    seeds = "".join(
        turned(angle, spot(0.57, 0, 0.055, 0.03, "#31421a")) for angle in range(0, 360, 24)
    )
    return Character(
        "#b98048",
        [
            Part(
                oval(0, 0, 0.86, 0.78),
                26,
                0.32,
                "#59341a",
                profile=cup,
                lean=(0.24, -0.5),
                finish="matte",
            )
        ],
        spot(0, 0, 0.79, 0.71, "#7ed321")
        + spot(0, 0, 0.68, 0.61, "#b0ec48")
        + spot(0, 0, 0.5, 0.45, "#f2ffc0")
        + seeds,
        Face((faces.WIDE, faces.WIDE), faces.SMILE, 0, 0, 1.02, blush="#ffb3a0"),
    )


FIRST_FRUIT = (onion, peach, banana, kiwi)
