"""The clouds, hills and grass behind the pile. The picture repeats sideways; its sky is clear."""

from builder.art.svg import document, tag
from builder.art.zoo_boom.paint import WHITE, flat, graded, line
from builder.art.zoo_boom.shapes import box, oval

WIDTH, HEIGHT = 1600, 1000
CLOUDS = ((190, 170, 1.1), (420, 90, 0.7), (620, 205, 0.65), (985, 175, 0.75), (1330, 200, 1.2))
TREES = ((130, 420, 1.1), (225, 400, 0.7), (390, 425, 1.25), (1230, 425, 1.3), (1440, 415, 0.9))
FLOWERS = (
    (90, 600), (260, 860), (330, 540), (400, 720), (60, 920), (190, 730), (1190, 600), (440, 930),
    (1250, 900), (1330, 730), (1530, 850), (1480, 560), (1170, 800),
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
        flat("M0 370Q200 310 450 365T950 360T1350 380T1600 370V600H0", "#c4f291"),
        _scatter("tree", tree, TREES),
        graded("M0 430Q250 430 450 405T1150 405Q1350 430 1600 430V1000H0", "#a3e762", "#5cc840"),
        _scatter("flower", flower, tuple((x, y, y / 850) for x, y in FLOWERS)),
    )


def _scatter(name: str, drawing: str, places: tuple[tuple[int, int, float], ...]) -> str:
    copies = (
        tag("use", href=f"#{name}", transform=f"translate({x} {y}) scale({scale:.2f})")
        for x, y, scale in places
    )
    return tag("defs", tag("g", drawing, id=name)) + "".join(copies)
