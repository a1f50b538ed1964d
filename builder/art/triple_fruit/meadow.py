"""The scenery behind the pile: a hilltop under a clear sky, and the cloth that lies on it."""

from builder.art.paint import WHITE, flat, graded, line
from builder.art.shapes import box, oval
from builder.art.svg import document, tag

# Places are measured from the crest, which is a third of the way down. It repeats sideways.
WIDTH, HEIGHT = 2800, 1500
CLOUDS = (
    (-125, -150, 0.55), (135, -190, 0.65), (-10, -300, 0.45), (-430, -110, 0.7), (450, -70, 0.6),
    (-640, 10, 0.8), (680, 40, 0.85), (-900, 130, 1), (930, 150, 0.8), (-640, -260, 0.7),
    (680, -240, 0.9), (-1220, 40, 0.9), (1200, 20, 1.1),
)  # fmt: skip
TREES = (
    (-178, 8, 0.36), (-140, 5, 0.26), (170, 8, 0.38), (-520, 150, 0.8), (-650, 290, 1.05),
    (-900, 380, 1.2), (545, 175, 0.9), (690, 330, 1.1), (900, 370, 0.9), (-1230, 380, 0.9),
    (1180, 390, 1.2),
)  # fmt: skip
FLOWERS = (
    (-760, 450), (-540, 560), (-500, 230), (-430, 410), (-760, 640), (-640, 450), (-400, 690),
    (410, 300), (450, 600), (540, 430), (730, 560), (620, 370), (380, 740), (-960, 520), (980, 480),
    (-600, 820), (620, 790), (-880, 760), (900, 720),
)  # fmt: skip
FAR_HILLS = (
    "M-1400 300Q-1000 230-700 270L-300 10Q-170-45-20 0Q120-35 300 10L700 280Q1100 240 1400 300"
    "V400H-1400"
)
HILL = (
    "M-1400 350C-900 350-760 340-620 190S-440 0-250 0H250C440 0 480 40 620 190S900 350 1400 350"
    "V1000H-1400"
)

CLOTH_WIDTH, CLOTH_HEIGHT = 400, 500
CLOTH_TAPER = 12  # on each side, at the far edge
CHECKS_ACROSS, CHECKS_DOWN = 13, 15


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
    scenery = tag(
        "g",
        _scatter("cloud", tag("g", flat(cloud, WHITE), opacity=0.9), CLOUDS),
        flat(FAR_HILLS, "#c4f291"),
        graded(HILL, "#a3e762", "#52c23a"),
        _scatter("tree", tree, TREES),
        _scatter("flower", flower, tuple((x, y, 0.5 + y / 1200) for x, y in FLOWERS)),
        transform=f"translate({WIDTH // 2} {HEIGHT // 3})",
    )
    return document(WIDTH, HEIGHT, scenery)


def cloth() -> str:
    """Gingham, drawn in perspective: a CSS transform would cost every frame another layer."""
    hem = _patch(0, 0, 1, 1)
    stripes = [
        _patch(check / CHECKS_ACROSS, 0, (check + 1) / CHECKS_ACROSS, 1)
        for check in range(1, CHECKS_ACROSS, 2)
    ]
    bands = [
        _patch(0, check / CHECKS_DOWN, 1, (check + 1) / CHECKS_DOWN)
        for check in range(1, CHECKS_DOWN, 2)
    ]
    return tag(
        "svg",
        tag("g", line(hem, "#000000", 14, opacity=0.13), transform="translate(0 7)"),
        tag("g", line(hem, "#f08fb0", 14), transform="translate(0 3.5)"),
        line(hem, WHITE, 14),
        flat(hem, "#fffaf2"),
        *(flat("".join(threads), "#ff6f9f", 0.24) for threads in (stripes, bands)),
        line(hem, "#ff9dbd", 1.5),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"-7 -7 {CLOTH_WIDTH + 14} {CLOTH_HEIGHT + 21}",
        preserveAspectRatio="none",
    )


def _patch(left: float, far: float, right: float, near: float) -> str:
    """A rectangle of the cloth, in shares of its sides."""
    corners = []
    for across, along in ((left, far), (right, far), (right, near), (left, near)):
        down = along * (0.8 + 0.2 * along)
        inset = CLOTH_TAPER * (1 - down)
        x = inset + across * (CLOTH_WIDTH - 2 * inset)
        corners.append(f"{x:.1f} {down * CLOTH_HEIGHT:.1f}")
    return "M" + "L".join(corners) + "Z"


def _scatter(name: str, drawing: str, places: tuple[tuple[int, int, float], ...]) -> str:
    copies = (
        tag("use", href=f"#{name}", transform=f"translate({x} {y}) scale({scale:.2f})")
        for x, y, scale in places
    )
    return tag("defs", tag("g", drawing, id=name)) + "".join(copies)
