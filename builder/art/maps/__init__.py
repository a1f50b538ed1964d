"""The level maps and the mascots, none of which a page loads before it is playable."""

import json

from builder.art.icons import SYMBOLS
from builder.art.maps import cast, chapter, road
from builder.art.maps.themes import THEMES
from builder.art.paint import moved
from builder.art.raster import render, webp
from builder.art.svg import document, tag


def _symbol(name: str, colour: str, transform: str) -> str:
    paint = {"fill": colour, "stroke": colour, "stroke_linejoin": "round"}
    return tag("g", SYMBOLS[name], transform=transform, stroke_linecap="round", **paint)


def _stars() -> str:
    """Three rows, with one, two and three stars lit."""
    places = "rotate(14 12 12)", "translate(42)rotate(-14 12 12)", "translate(21 5)"

    def row(lit: int) -> str:
        stars = zip((1, 3, 2), places, strict=True)
        return "".join(_symbol("star", "#ffc814" if n <= lit else "#d9d2c7", at) for n, at in stars)

    return document(68, 96, *(moved(1, 32 * lit - 31, row(lit)) for lit in (1, 2, 3)))


def make() -> dict[str, bytes]:
    lock = document(36, 36, _symbol("lock", "#fff", "translate(6 5)"))
    layout = {
        "size": [road.WIDTH, road.HEIGHT],
        "stops": [[round(x), round(y)] for x, y in road.STOPS],
        "pictures": min(map(len, THEMES.values())),
    }
    files = {
        "shared/map.json": json.dumps(layout).encode(),
        "shared/map-stars.webp": webp(render(_stars(), 204, 288)),
        "shared/map-lock.webp": webp(render(lock, 72, 72)),
    }
    for game, themes in THEMES.items():
        hosts = {name: cast.host(name) for name in {theme.host for theme in themes}}
        for number, theme in enumerate(themes):
            picture = chapter.picture(number, themes[number - 1], theme, hosts[theme.host])
            files[f"{game}/map-{number}.svg"] = picture.encode()
        for status, mascot in cast.mascot(game).items():
            files[f"{game}/mascot-{status}.webp"] = webp(mascot, 72, 70)
    return files
