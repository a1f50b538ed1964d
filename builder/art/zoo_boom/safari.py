"""The landscape behind the board, in two layers. A portrait phone shows x from 208 to 392."""

import random

from builder.art.paint import WHITE, flat, glow, graded, inside, line, moved, placed
from builder.art.shapes import box, oval, rays

WIDTH, HEIGHT = 600, 400


def _cloud(x: float, y: float, size: float) -> str:
    shape = box(0, 50, 100, 20, 10) + oval(26, 50, 16) + oval(50, 43, 22) + oval(74, 52, 15)
    return placed(x, y, size, graded(shape, WHITE, WHITE, "#cdeeff"))


def _hill(ridge: str, *colours: str) -> str:
    return graded(f"{ridge}V{HEIGHT + 20}H-20Z", *colours)


def _acacia(x: float, ground: float, size: float) -> str:
    trunk = (
        "M44 100C49 84 48 72 42 63C36 56 28 52 22 44H27C34 51 42 54 48 61C49 52 48 42 46 32H51"
        "C53 42 54 52 54 62C60 55 68 50 74 42H79C72 53 60 60 56 71C54 80 55 90 59 100Z"
    )

    def crown(left: float, top: float, width: float) -> str:
        lobes = ((0.17, 4, 0.17), (0.36, -1, 0.18), (0.62, -2, 0.2), (0.83, 3, 0.17), (0.5, 5, 0.4))
        shape = "".join(oval(left + width * at, top + y, width * r, 6) for at, y, r in lobes)
        return graded(shape, "#9be23a", "#43b52e", "#1c8a38")

    drawing = flat(oval(52, 100, 26, 3), "#2f9c2c", 0.5) + graded(trunk, "#6b3a1a", "#a8642c")
    drawing += crown(-2, 38, 48) + crown(54, 35, 50) + crown(17, 21, 66)
    return placed(x, ground - size / 2, size, drawing)


def _frond(x: float, y: float, size: float, turn: float, *colours: str) -> str:
    """A leaf whose stalk is at (x, y)."""
    blade = "M50 50C26 30 28 -16 54 -50C72 -14 74 28 50 50Z"
    veins = "M50 50Q49 0 54 -42" + "".join(f"M37 {y - 14}L50 {y}L64 {y - 14}" for y in (30, 12, -6))
    leaf = graded(blade, *colours) + inside(blade, line(veins, "#c8f56a", 1.6, opacity=0.55))
    return placed(x, y, size, leaf, turn=turn)


def _plant(x: float, y: float, size: float, lean: float) -> str:
    dark, bright = ("#12853f", "#07572f"), ("#35b83a", "#0f7a38")
    fan = (
        (-58, 0.8, dark),
        (56, 0.8, dark),
        (0, 1.05, dark),
        (-28, 0.9, bright),
        (28, 0.9, bright),
    )
    return "".join(_frond(x, y, size * part, lean + turn, *tones) for turn, part, tones in fan)


def _giraffe(x: float, ground: float, size: float) -> str:
    hide = (
        "M22 100L23 66Q22 54 36 53Q50 50 54 40L62 12Q62 5 70 5Q76 6 85 13Q87 20 79 20L71 19"
        "Q68 40 66 60L63 100H58L56 74Q44 77 33 73L27 100Z"
    )
    spots = (
        (65, 25, 3),
        (62, 35, 3.6),
        (60, 47, 4),
        (48, 57, 4.6),
        (58, 62, 4),
        (33, 60, 4.6),
        (42, 68, 4),
    )
    return placed(
        x,
        ground - size / 2,
        size,
        flat(oval(44, 100, 30, 3), "#2f9c2c", 0.5),
        line("M66 6L64 -1M70 6V-1M24 60Q17 66 17 78M36 74V98M52 74V98", "#a8560f", 3.6),
        line(hide, "#a8560f", 3.6),
        graded(hide, "#ffc933", "#ffa31a"),
        inside(hide, flat("".join(oval(*spot) for spot in spots), "#9c440c")),
        flat(oval(72, 11, 1.7), "#4d240a"),
    )


def _meadow() -> str:
    chance = random.Random(4)
    drawing = ""
    for index in range(30):
        x, y = (index * 137.5) % WIDTH, chance.uniform(368, 396)
        size = (y - 290) * 0.17
        if index % 3:
            tuft = "M20 80Q18 50 0 30Q30 42 38 62Q38 30 52 6Q64 36 62 62Q74 42 100 34Q82 54 80 80Z"
            drawing += placed(x, y, size, flat(tuft, "#35a62c"))
        else:
            bloom = oval(50, 26, 20) + oval(26, 46, 20) + oval(74, 46, 20)
            bloom += oval(36, 72, 20) + oval(64, 72, 20)
            colour = chance.choice((WHITE, "#ff8fb8", "#fff06a"))
            drawing += placed(
                x, y, size * 0.7, flat(bloom, colour), flat(oval(50, 52, 14), "#ffab1a")
            )
    return drawing


def far() -> str:
    sky = box(-20, -20, WIDTH + 40, 310, 0)
    peak = "M330 260C380 236 410 196 440 176Q462 168 486 176C520 204 560 236 620 250"
    return (
        graded(sky, "#1595f5", "#45bfff", "#9fe6ff", "#f2fbd8")
        + flat(rays(362, 62, 520, 12), WHITE, 0.09)
        + glow(oval(362, 62, 70), "#f4fff0", 0.15)
        + graded(oval(362, 62, 24), "#fffde0", "#ffe33d")
        + _cloud(244, 76, 72)
        + _cloud(78, 64, 120)
        + _cloud(524, 104, 104)
        + _cloud(392, 90, 54)
        + _cloud(196, 150, 56)
        + _hill(peak, "#86aef0", "#a8e0e8", "#a8e0e8")
        + flat("M418 193L440 176Q462 168 486 176L506 193L484 188L472 198L456 187L440 197Z", WHITE)
        + _hill(
            "M-20 232C40 196 100 204 170 236S300 226 380 242S540 226 620 236", "#62cdb4", "#b4ec9a"
        )
        + _hill("M-20 270C80 236 170 270 280 258S500 240 620 268", "#b4e450", "#6ccb38")
    )


def near() -> str:
    lake = "M296 366C284 346 330 333 400 335S520 340 500 366Z"
    return (
        _hill("M-20 286C80 258 180 282 300 300S520 262 620 276", "#d8ec48", "#7fd232", "#58bc2c")
        + _acacia(186, 296, 66)
        + _acacia(420, 298, 78)
        + _hill("M-20 312C90 296 190 338 310 328S520 300 620 316", "#96e034", "#3fb02c")
        + _acacia(72, 330, 200)
        + _acacia(544, 328, 170)
        + line(lake, "#dcec6e", 6)
        + graded(lake, "#9aeeff", "#2fb4f5")
        + line("M340 343h22M372 348h30M420 342h26", WHITE, 1.6, opacity=0.7)
        + _acacia(366, 332, 40)
        + _giraffe(256, 358, 50)
        + _hill("M-20 366C100 340 220 350 320 364S520 350 620 356", "#6fd230", "#2c9e30")
        + _meadow()
        + moved(0, 8, _plant(14, 400, 104, 22), _plant(590, 400, 112, -22))
        + moved(0, 8, _plant(214, 400, 58, 16), _plant(388, 400, 54, -16))
    )
