"""Obstacles, mission icons, the hinting hand and particles."""

from builder.art.paint import (
    WHITE,
    Tones,
    flat,
    gloss,
    line,
    paired,
    placed,
    shadowed,
    solid,
)
from builder.art.shapes import box, oval, star, twinkle
from builder.art.svg import shade
from builder.art.zoo_boom.power_ups import GOLD, disc

PINE = Tones("#ffe0a3", "#eab268", "#c98640", "#63320f")
OAK = Tones("#d9964e", "#b8712f", "#94521f", "#4d240a")
STEEL = Tones(WHITE, "#c3cfe0", "#8494b3", "#2c3552")
LEAF = Tones("#b4f25a", "#55c92c", "#2c9a22", "#12601c")
PALE = "#d9d9d9"


def _tones_of(colour: str) -> Tones:
    return Tones(shade(colour, 0.18), colour, shade(colour, -0.12), shade(colour, -0.26))


def _corners(drawing: str) -> str:
    return "".join(placed(50, 50, 100, drawing, turn=turn) for turn in (0, 90, 180, 270))


def crate(hits: int) -> str:
    """Bare planks take one hit, braced ones two, and steel-bound ones three."""
    wood = PINE if hits == 1 else OAK
    frame = STEEL if hits == 3 else PINE
    drawing = line(box(6, 6, 88, 88, 9), wood.outline, 5, wood.outline)
    for y in (8, 36.5, 65):
        grain = line(f"M26 {y + 12}q12 -3 24 0t24 0", wood.shadow, 1.6) if hits == 1 else ""
        drawing += solid(box(8, y, 84, 26.5, 3), wood, grain, edge=1, depth=3)
    brace = solid(box(-2, 42, 104, 16, 2), PINE, edge=1.7, depth=2.5)
    for turn in (-45, 45)[: hits - 1]:
        drawing += placed(50, 50, 100, brace, turn=turn)
    drawing += paired(solid(box(6, 6, 15, 88, 5), frame, edge=1.7, depth=3))
    if hits > 1:
        drawing += "".join(solid(box(6, y, 88, 15, 5), frame, edge=1.7, depth=3) for y in (6, 79))
    else:
        drawing += line("M58 8L52 20L60 28L54 40", wood.outline, 2.2)
    return drawing + _corners(flat(oval(13.5, 13.5, 2.8), frame.outline))


def cage() -> str:
    """Thin, bright bars that pass beside the eyes leave the animal plain to see."""
    bars = "M8 10V90M92 10V90M50 10V90M27 10C17 34 17 66 27 90M73 10C83 34 83 66 73 90"
    rails = "".join(solid(box(4, y, 92, 8, 4), STEEL, edge=1.6, depth=2) for y in (5, 87))
    lock = solid(box(39, 77, 22, 18, 5), GOLD, edge=1.8, depth=2.5)
    keyhole = flat(oval(50, 84, 2.7) + box(48.7, 85, 2.6, 6, 1), GOLD.outline)
    return line(bars, STEEL.outline, 5.6) + line(bars, "#f2f7ff", 3.2) + rails + lock + keyhole


def coconut_exit() -> str:
    arrow = "M50 79L27 52H41V25H59V52H73Z"
    return disc("#2c9a22", line(arrow, WHITE, 5, WHITE))


def coconut() -> str:
    husk = Tones("#d89a5e", "#a05e2e", "#703a18", "#3a1a08")
    fibres = "M22 56q0 11 7 19M33 70q4 8 12 11M60 81q10 -3 15 -11M78 58q2 -7 0 -13M53 71q6 -1 10 -5"
    pores = oval(54, 38, 4, 4.6) + oval(67, 44, 4, 4.6) + oval(56, 51, 4, 4.6)
    return shadowed(
        husk.outline,
        solid("M50 24C42 6 16 2 6 28L14 24L16 31L23 25L27 32Z", LEAF, depth=3),
        solid("M50 24C56 4 84 0 94 26L86 22L84 29L77 23L73 30Z", LEAF, depth=3),
        solid(
            oval(50, 54, 38, 37),
            husk,
            line(fibres, "#5c2c10", 2),
            flat(pores, husk.outline),
            gloss(28, 34, 8, -48, 0.5),
            depth=7,
        ),
    )


def toy_box(colour: str) -> str:
    """A bare tile, for pictures in which there is no scene."""
    tones = _tones_of(colour)
    top = line("M11 25Q11 12 24 11", WHITE, 4, opacity=0.7)
    return solid(box(5, 5, 90, 90, 19), tones, top, edge=2, depth=7)


def _four_boxes(colours: list[str]) -> str:
    spots = ((28, 28), (72, 28), (28, 72), (72, 72))
    return "".join(
        placed(x, y, 45, toy_box(colour)) for (x, y), colour in zip(spots, colours, strict=True)
    )


def goal_any(colours: dict[str, str]) -> str:
    return _four_boxes([colours[name] for name in ("parrot", "duck", "frog", "elephant")])


def goal_board() -> str:
    well = Tones("#8a5226", "#7a451c", "#7a451c", OAK.outline)
    return (
        solid(box(6, 6, 88, 88, 18), PINE)
        + solid(
            box(18, 17, 64, 63, 9), well, line("M39 0V99M61 0V99M0 38H99M0 59H99", "#5c3010", 2)
        )
        + solid(twinkle(48, 50, 34), GOLD, edge=2, depth=3)
        + solid(twinkle(76, 24, 16), GOLD._replace(body=WHITE), edge=1.8, depth=1)
    )


def hand() -> str:
    cloth = Tones(WHITE, WHITE, "#c9d6f2", "#2c3566")
    cuff = Tones("#8adcff", "#35a5ff", "#1f78e0", cloth.outline)
    glove = (
        "M42 13C42 3 58 3 58 13V36C62 31 70 33 71 39C76 36 82 39 82 45C88 43 92 48 92 54"
        "C92 66 88 75 81 82H49C40 76 30 64 23 55C18 47 28 40 35 47L42 54Z"
    )
    creases = line("M58 36V47M71 39V49M82 45V52", cloth.outline, 2.2)
    stitches = line("M58 60l1 10M67 60v10M76 61l-1 9", "#b3c2e6", 2.2)
    return solid(glove, cloth, stitches) + creases + solid(box(45, 81, 40, 13, 6), cuff, depth=3)


def particles() -> dict[str, str]:
    cloud = oval(34, 56, 24) + oval(52, 38, 26) + oval(70, 56, 22) + oval(52, 66, 22)
    return {
        "star": line(star(50, 53, 41, 21), PALE, 11, PALE)
        + line(star(50, 51.5, 34, 17), WHITE, 9, WHITE),
        "shard": line("M22 24L72 14L86 58L42 86L14 62Z", PALE, 10, PALE)
        + line("M22 24L72 14L64 50L26 56Z", WHITE, 10, WHITE),
        "puff": flat(cloud, "#e6e6e6") + placed(48, 46, 86, flat(cloud, WHITE)),
        "ring": line(oval(50, 50, 42), WHITE, 8),
        "spark": flat(twinkle(50, 50, 47), WHITE),
        "confetti": line("M32 12Q52 30 30 82L64 88Q86 40 66 14Z", WHITE, 6, WHITE),
    }
