"""One chapter's picture: a river with a bridge, then the road through its scenery."""

import math
import random

from builder.art.maps import road
from builder.art.maps.brush import form, lighting
from builder.art.maps.road import HEIGHT, WIDTH
from builder.art.maps.themes import Theme
from builder.art.paint import WHITE, flat, line, moved, placed
from builder.art.shapes import box, oval
from builder.art.svg import document, shade, tag

WATER = "#3fc1f7"
# The road's three bays, and the room that what stands in each takes.
LANDMARK, HOST, POND = (110, 275), (285, 468), (108, 668)
_BAYS = ((*LANDMARK, 62), (*HOST, 58), (POND[0] - 28, POND[1], 52), (POND[0] + 34, POND[1], 46))
_BANNER = tuple((x, 122, 26) for x in range(100, 301, 40))
_FAR_BANK = "M-10 18Q50 4 110 16T230 18T330 14T410 20"
_NEAR_BANK = "M-10 70Q60 84 120 70T240 70T340 76T410 66"

Standing = tuple[int, int, int, str]  # where its foot is, y first, then its size and drawing


def _land(theme: Theme, chance: random.Random) -> str:
    def spots(count: int) -> list[tuple[int, int]]:
        return [(chance.randrange(WIDTH), chance.randrange(110, HEIGHT - 50)) for _ in range(count)]

    def patches(count: int) -> str:
        return "".join(oval(x, y, 58, 24) + oval(x + 38, y + 17, 46, 20) for x, y in spots(count))

    tufts = "".join(f"M{x} {y}l-3-5m7 5v-8m4 8l3-5" for x, y in spots(60))
    return (
        flat(box(0, 0, WIDTH, HEIGHT, 0), theme.ground)
        + flat(patches(9), shade(theme.ground, -0.045))
        + flat(patches(9), shade(theme.ground, 0.05))
        + line(tufts, shade(theme.ground, -0.15), 1.8)
    )


def _river(before: Theme, theme: Theme) -> str:
    far = f"{_FAR_BANK}V-10H-10Z"
    ripples = "M30 52h26M70 60h14M112 46h24M262 52h28M310 44h14M346 58h26"
    return (
        line(_NEAR_BANK, shade(theme.ground, 0.16), 12)
        + flat(f"{_NEAR_BANK}V0H-10Z", WATER)
        + line(_NEAR_BANK + ripples, WHITE, 2.6, opacity=0.7)
        + moved(0, 19, flat(far, shade(WATER, -0.12)))
        + moved(0, 12, flat(far, "#b0733d"))
        + line(far, shade(before.ground, -0.18), 5)
        + flat(far, before.ground)
    )


def _road(shape: str, theme: Theme) -> str:
    layers = (
        (shade(theme.ground, -0.11), 58),
        (shade(theme.road, -0.3), 48),
        (shade(theme.road, -0.08), 43),
        (theme.road, 33),
    )
    return "".join(line(shape, colour, width) for colour, width in layers)


def _bridge() -> str:
    planks = "".join(f"M172 {y}h56" for y in range(18, 86, 11))
    posts = "".join(oval(x, y, 6) for x in (170, 230) for y in (9, 47, 86))
    return (
        form(box(170, 7, 60, 82, 3), "#dc9c52")
        + line(planks, "#a86a2c", 1.8)
        + form(box(167, 7, 6, 80, 2) + box(227, 7, 6, 80, 2) + posts, "#b5702f", 3.4)
    )


def _pond(theme: Theme) -> str:
    shape = "M-76 0C-80-34-30-44 4-36S78-30 76 4 30 40-8 36-72 34-76 0Z"
    pads = "M-34 6l13-5a14 9 0 1 0 1 8ZM34-10l-10 5a12 8 0 1 0-2-7Z"
    return moved(
        *POND,
        line(shape, shade(theme.ground, 0.16), 14),
        line(shape, shade(WATER, -0.16), 3, shade(WATER, -0.1)),
        placed(49, 53, 95, moved(1, 1, flat(shape, WATER))),
        line("M-8-16h18M4 18h26M44 12h12M-56-10h14", WHITE, 2.6, opacity=0.7),
        form(pads, "#5ccb45", 2.6),
        form(oval(-40, 0, 4) + oval(-34, -3, 4, 5) + oval(-29, 1, 4), "#ff9ec9", 2),
    )


def _scatter(theme: Theme, chance: random.Random) -> list[Standing]:
    """Trees first, then smaller things, wherever there is room."""
    taken: list[tuple[float, float, float]] = [*_BAYS, *_BANNER]
    taken += [(x, y, 27) for x, y in road.points(60)] + [(x, y + 10, 42) for x, y in road.STOPS]
    taken += [(200, 95, 30), (200, HEIGHT - 15, 30)]
    standing = []
    for drawings, sizes, most in ((theme.trees, (72, 104), 17), (theme.undergrowth, (26, 40), 43)):
        for _ in range(900):
            size = chance.randrange(*sizes)
            x, foot = chance.randrange(WIDTH), chance.randrange(100 + size // 2, HEIGHT - 8)
            middle, reach = (x, foot - size * 0.45), size * 0.4
            if all(math.dist(middle, place) > reach + room for *place, room in taken):
                taken.append((*middle, reach * (0.5 if drawings is theme.trees else 1.3)))
                standing.append((foot, x, size, chance.choice(drawings)))
            if len(standing) == most:
                break
    return standing


def _stand(standing: list[Standing], ground: str) -> str:
    names = {drawing: f"p{n}" for n, drawing in enumerate(sorted({one[3] for one in standing}))}
    shadows = "".join(oval(x, y - 2, size * 2 // 5, size // 8) for y, x, size, _ in standing)
    copies = (
        placed(x, y - size * 0.46, size, tag("use", href=f"#{names[drawing]}"))
        for y, x, size, drawing in sorted(standing)
    )
    originals = (tag("g", drawing, id=name) for drawing, name in names.items())
    return tag("defs", *originals) + flat(shadows, shade(ground, -0.3), 0.35) + "".join(copies)


def picture(number: int, before: Theme, theme: Theme, host: str) -> str:
    """Odd chapters are mirrored. `host` is a cell's drawing."""
    chance = random.Random(number)
    standing = _scatter(theme, chance)
    standing += [(LANDMARK[1] + 52, LANDMARK[0], 132, theme.landmark)]
    standing += [(HOST[1] + 44, HOST[0], 104, host)]
    drawing = (
        _land(theme, chance)
        + _river(before, theme)
        + _pond(theme)
        + _road(road.SHAPE, theme)
        + _road("M200 -40V-8", before)
        + _bridge()
        + _stand(standing, theme.ground)
    )
    turned = {"transform": f"matrix(-1 0 0 1 {WIDTH} 0)"} if number % 2 else {}
    whole = tag("g", drawing, paint_order="stroke", stroke_linejoin="round", **turned)
    return document(WIDTH, HEIGHT, lighting(drawing), whole)
