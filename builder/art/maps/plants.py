"""What grows on the maps. Each stands at (50, 96) in a cell 100 units square."""

from builder.art.maps.brush import form
from builder.art.paint import WHITE, flat, line
from builder.art.shapes import box, oval, polar
from builder.art.svg import shade

BARK = "#a8652f"
LEAF = "#45b835"
_TRUNK = "M40 96Q46 80 44 56H56Q54 80 60 96Q50 99 40 96Z"


def _lobes(*circles: tuple[float, ...]) -> str:
    return "".join(oval(*circle) for circle in circles)


def _fruit(colour: str, radius: float, *places: tuple[int, int]) -> str:
    shines = _lobes(*((x - radius / 3, y - radius / 3, radius / 3) for x, y in places))
    return form(_lobes(*((x, y, radius) for x, y in places)), colour, 2.6) + flat(
        shines, WHITE, 0.7
    )


def tree(leaf: str = LEAF, fruit: str = "") -> str:
    crown = _lobes((50, 28, 24), (27, 44, 20), (73, 44, 20), (39, 57, 17), (61, 57, 17))
    drawing = form(_TRUNK, BARK) + form(crown, leaf)
    drawing += flat(_lobes((44, 19, 13, 9), (22, 37, 9, 7), (70, 35, 8, 5)), shade(leaf, 0.19))
    drawing += line("M30 58q6 6 13 2M54 47q7 6 14 0M52 65q6 4 11 1", shade(leaf, -0.14), 2.4)
    places = (58, 22), (38, 38), (77, 49), (22, 52), (50, 56)
    return drawing + (_fruit(fruit, 5.6, *places) if fruit else "")


def acacia(leaf: str = "#6cc22e") -> str:
    trunk = "M42 96Q50 74 24 46H32L47 61 46 34H53L55 62 72 44H80Q52 72 59 96Q50 99 42 96Z"
    low = _lobes((14, 46, 13, 7), (27, 42, 16, 10), (73, 39, 16, 10), (87, 44, 12, 7))
    high = _lobes((29, 27, 15, 8), (48, 21, 19, 12), (68, 26, 15, 8), (49, 29, 26, 7))
    lights = _lobes((44, 16, 10, 4), (20, 39, 7, 3), (77, 35, 7, 3))
    canopy = form(low, shade(leaf, -0.06)) + form(high, leaf)
    return form(trunk, BARK) + canopy + flat(lights, shade(leaf, 0.2))


def baobab() -> str:
    trunk = (
        "M28 95C20 70 38 58 35 44L17 29 23 24 41 35 45 16H54L58 35 76 23 82 29 65 44"
        "C62 58 80 70 72 95Q50 101 28 95Z"
    )
    tops = _lobes(
        (16, 26, 14, 8), (24, 20, 10, 8), (50, 12, 18, 10), (78, 19, 10, 8), (85, 25, 13, 8)
    )
    grain = line("M42 56q-6 16-4 30M56 52q2 8 3 14M61 76v12", "#8f5429", 2.2)
    return form(trunk, "#c4844a") + grain + form(tops, "#62bd35")


def palm(fruit: str = "#8f5429") -> str:
    fronds = (
        "M52 32C36 24 14 32 8 54 22 42 36 42 52 32ZM52 32C66 42 80 42 94 56 92 32 70 22 52 32Z",
        "M52 32C44 10 20 8 6 26 22 24 36 32 52 32ZM52 32C68 32 82 24 97 28 86 8 60 10 52 32Z",
        "M52 33C38 20 44 6 58 1 58 12 66 22 52 33Z",
    )
    return (
        form("M39 96Q38 60 48 32H57Q50 62 56 96Q48 99 39 96Z", "#cf9450")
        + line("M41 82h8M42 68h7M44 55h6", "#96602a", 2.2)
        + form(fronds[0], "#2a9e3c")
        + form(fronds[1] + fronds[2], "#4cc63a")
        + _fruit(fruit, 5.5, (46, 38), (58, 39))
    )


def pine(leaf: str = "#239c5c") -> str:
    tiers = (
        form(
            f"M50 {top}Q42 {top + 18} {50 - half} {top + 34}"
            f"q{half} 14 {2 * half} 0Q58 {top + 18} 50 {top}Z",
            leaf,
        )
        for top, half in ((44, 33), (24, 26), (3, 19))
    )
    return form(_TRUNK, BARK) + "".join(tiers)


def bamboo() -> str:
    canes = box(26, 28, 11, 68, 5) + box(45, 6, 12, 92, 5) + box(65, 20, 11, 74, 5)
    leaves = "M28 44Q8 26 3 46q12 4 25-2ZM56 26Q68 0 84 8 74 24 56 26ZM75 52q14-20 24-6-10 10-24 6Z"
    joints = line("M26 50h11M26 73h11M45 30h12M45 53h12M45 76h12M65 42h11M65 68h11", "#3f7d1c", 2.6)
    return form(leaves, "#2fa845") + form(canes, "#a3d63f") + joints


def cactus() -> str:
    arms = box(18, 34, 15, 36, 7) + box(18, 57, 30, 15, 7) + box(68, 24, 15, 34, 7)
    body = box(38, 12, 25, 85, 12) + box(54, 46, 29, 15, 7)
    ribs = line("M46 26v60M55 28v56", "#2b8a44", 2)
    return form(arms + body, "#4bb85c") + ribs + _fruit("#ff6fa8", 5, (51, 11))


def bush(berry: str = "", leaf: str = "#36a83c") -> str:
    shape = _lobes((50, 58, 26), (24, 76, 19), (76, 76, 19), (50, 80, 32, 17))
    drawing = form(shape, leaf, 7) + flat(oval(42, 46, 12, 8), shade(leaf, 0.18))
    places = (60, 54), (24, 76), (48, 78), (76, 78)
    return drawing + (_fruit(berry, 8.5, *places) if berry else "")


def vine() -> str:
    posts = box(8, 30, 7, 66, 3) + box(85, 30, 7, 66, 3)
    leaves = _lobes(*((x, 36 + x % 8, 14, 12) for x in (14, 32, 50, 68, 86)))
    bunch = (-5, 52), (5, 52), (0, 69), (-4, 61), (4, 61)
    grapes = ((x + across, y) for x in (32, 68) for across, y in bunch)
    return form(posts, BARK) + form(leaves, LEAF) + _fruit("#9550e0", 5.4, *grapes)


def melon() -> str:
    stripes = line("M50 46v46M36 48q-16 22 0 42M64 48q16 22 0 42", "#1d7a30", 6)
    return form(oval(50, 69, 38, 27), "#66cf45", 7) + stripes + flat(oval(30, 56, 7, 4), WHITE, 0.6)


def flower(colour: str = WHITE) -> str:
    ring = (map(float, polar(50, 50, 18, petal / 5).split(",")) for petal in range(5))
    leaves = "M50 96Q22 96 18 74 44 72 50 96 56 72 82 74 78 96 50 96ZM47 60h6v34h-6Z"
    petals = _lobes(*((x, y, 13) for x, y in ring))
    return form(leaves, LEAF) + form(petals, colour, 6) + flat(oval(50, 50, 10), "#ffab1a")


def mushroom(colour: str = "#f5424e") -> str:
    cap = form("M12 64C12 16 88 16 88 64Q50 78 12 64Z", colour, 7)
    spots = flat(_lobes((34, 48, 8, 7), (60, 40, 7, 5), (70, 58, 6)), WHITE)
    return form(box(37, 58, 26, 38, 11), "#f7e0bc", 7) + cap + spots


def reeds() -> str:
    blades = "M34 96Q30 66 10 48 40 56 50 84 60 58 90 52 70 68 66 96Z"
    heads = box(32, 10, 13, 32, 6) + box(58, 20, 13, 30, 6)
    return (
        line("M46 90L39 30M54 90l10-50", "#2a7f2a", 5)
        + form(blades, LEAF, 6)
        + form(heads, BARK, 6)
    )
