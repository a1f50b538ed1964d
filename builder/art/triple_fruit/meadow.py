"""The clouds, hills and grass behind the pile. The picture repeats sideways; its sky is clear."""

from builder.art.svg import document, tag
from builder.art.zoo_boom.paint import WHITE, flat, graded, line
from builder.art.zoo_boom.shapes import box, oval

WIDTH, HEIGHT = 1600, 1000
CLOUDS = ((190, 230, 1.2), (420, 110, 0.8), (630, 205, 0.75), (985, 175, 0.9), (1330, 270, 1.3))
TREES = ((130, 500, 1.0), (225, 490, 0.7), (400, 530, 1.15), (1230, 535, 1.2), (1440, 505, 0.85))
FLOWERS = (
    (90, 700), (260, 860), (350, 660), (450, 780), (60, 920), (610, 835), (700, 800), (905, 822),
    (1000, 790), (1160, 700), (1250, 900), (1390, 740), (1530, 850), (1500, 640), (500, 950),
)  # fmt: skip


def meadow() -> str:
    cloud = box(-85, 0, 170, 44, 22) + oval(-28, 4, 34) + oval(22, -6, 44)
    tree = (
        line("M0 0V-50", "#a5703c", 14)
        + flat(oval(0, -92, 42) + oval(-30, -62, 28) + oval(30, -62, 28), "#4dbb52")
        + flat(oval(-8, -100, 28) + oval(-32, -68, 18), "#74d660")
        + flat(oval(14, -88, 7) + oval(-22, -66, 7) + oval(34, -58, 7), "#ff6f9c")
    )
    petals = "".join(oval(x, y, 6) for x, y in ((0, -8), (8, -2), (5, 6), (-5, 6), (-8, -2)))
    flower = (
        flat(petals, WHITE)
        + flat(oval(0, 0, 4.5), "#ffcb2e")
        + line("M46 30l-7-13M52 30V11M58 30l7-13", "#4fb53a", 4.5)
    )
    return document(
        WIDTH,
        HEIGHT,
        _scatter("cloud", tag("g", flat(cloud, WHITE), opacity=0.9), CLOUDS),
        flat("M0 480Q200 420 450 475T950 470T1350 490T1600 480V700H0", "#c4f291"),
        _scatter("tree", tree, TREES),
        graded("M0 545Q250 545 450 520T1150 520Q1350 545 1600 545V1000H0", "#a3e762", "#5cc840"),
        _scatter("flower", flower, tuple((x, y, y / 850) for x, y in FLOWERS)),
    )


def _scatter(name: str, drawing: str, places: tuple[tuple[int, int, float], ...]) -> str:
    copies = (
        tag("use", href=f"#{name}", transform=f"translate({x} {y}) scale({scale:.2f})")
        for x, y, scale in places
    )
    return tag("defs", tag("g", drawing, id=name)) + "".join(copies)
