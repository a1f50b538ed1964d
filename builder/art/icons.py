"""The interface's icons, and the files of the app's and the tab's."""

from builder.art.app_icon import app_icon
from builder.art.raster import png, render
from builder.art.shapes import box, oval, polar, star
from builder.art.svg import document, tag
from builder.art.zoo_boom.pieces import CHARACTERS


def _stroke(shape: str, width: float = 3) -> str:
    return tag("path", d=shape, fill="none", stroke_width=width)


def _fill(shape: str, rounding: float = 2) -> str:
    return tag("path", d=shape, stroke_width=rounding)


TEETH = "".join(f"M{polar(12, 12, 7, i / 6)} {polar(12, 12, 8.4, i / 6)}" for i in range(6))
TRAY = _stroke("M4 16v2q0 3 3 3h10q3 0 3-3v-2")


def _glossy_star() -> str:
    """Shaded with black and white alone, so that it takes any colour."""
    outline = star(12, 12.8, 9.4, 5)
    return (
        _fill(outline, 4.6)
        + tag("path", d=outline, stroke="#501c00", stroke_width=4.6, opacity=0.62)
        + _fill(outline, 2.4)
        + tag("path", d=star(12, 12.2, 6.2, 3.3), fill="#fff", stroke="#fff", opacity=0.38)
        + tag("path", d="M10.3 7.6L12 4.4", stroke="#fff", stroke_width=1.1, opacity=0.9)
    )


SYMBOLS = {
    "undo": _stroke("M8 9h6.5a5.5 5.5 0 0 1 0 11H9", 3.4) + _fill("M9 4v10L3 9Z"),
    "hint": _fill("M12 2.5a6.5 6.5 0 0 1 4 11.6q-1 1-1 2.4H9q0-1.4-1-2.4a6.5 6.5 0 0 1 4-11.6Z")
    + _stroke("M10 21h4"),
    "restart": _stroke("M19.2 15.5A7.8 7.8 0 1 1 17.5 7", 3.4) + _fill("M21 3.5v7h-7Z"),
    "settings": _stroke(oval(12, 12, 5.6), 4.4) + _stroke(TEETH, 4.8),
    "home": _fill("M12 3l9.5 8.5H19V20.5h-3.5V14h-7v6.5H5V11.5H2.5Z", 2.4),
    "map": _fill("M2.5 6l4-2v14l-4 2ZM10 4l4 2v14l-4-2ZM17.5 6l4-2v14l-4 2Z"),
    "next": _stroke("M4 12h15M13 5l7 7-7 7", 3.8),
    "play": _fill("M7.5 4.5L20 12 7.5 19.5Z", 3.6),
    "close": _stroke("M5.5 5.5l13 13m0-13-13 13", 4),
    "check": _stroke("M4 13l5.5 5.5L20 6", 4),
    "lock": _stroke("M8 10V7a4 4 0 0 1 8 0v3")
    + tag(
        "path",
        d=box(3.5, 10, 17, 12.5, 3.5) + box(10.5, 13.5, 3, 5.5, 1.5),
        stroke="none",
        fill_rule="evenodd",
    ),
    "star": _glossy_star(),
    "music": _stroke("M9 18V5l11-2v13", 2.6)
    + _fill(f"M9 5l11-2v3L9 8Z{oval(6.2, 18, 3, 2.6)}{oval(17.2, 16, 3, 2.6)}"),
    "sound": _fill("M2.5 9.5H6L11 5v14l-5-4.5H2.5Z", 2.4)
    + _stroke("M15.3 9q2 3 0 6M18.8 5.5q5 6.5 0 13", 2.4),
    "vibrate": _stroke(box(7.5, 3, 9, 18, 2), 2.8)
    + _stroke("M3.5 7l-2 3.3 2 3.4-2 3.3M20.5 7l2 3.3-2 3.4 2 3.3", 2),
    "share": _stroke("M18 5L6 12l12 7", 2.6)
    + _fill(oval(18, 5, 2.8) + oval(5.5, 12, 2.8) + oval(18, 19, 2.8)),
    "calendar": _stroke(box(3.5, 5, 17, 16, 3) + "M8 2.5V5M16 2.5V5", 2.6)
    + _fill("M4 6h16v3H4ZM13.5 14h2.5v2.5h-2.5Z"),
    "download": TRAY + _stroke("M12 3v7", 3.4) + _fill("M7 10h10l-5 5.5Z"),
    "upload": TRAY + _stroke("M12 15V8", 3.4) + _fill("M7 8h10l-5-5.5Z"),
    "rotate": _stroke("M4 10a8.2 8.2 0 0 1 14-3.5M20 14a8.2 8.2 0 0 1-14 3.5")
    + _fill("M21 3.5V9.5h-6ZM3 20.5V14.5h6Z"),
    "roll": _fill(oval(15.5, 12, 6.3)) + _stroke("M3.5 7H7M1.5 12h3.5M3.5 17H7", 2.4),
    "relax": _fill("M4 10h12v5q0 5.5-6 5.5T4 15Z", 2.4)
    + _stroke("M17 11h1.5a3 3 0 0 1 0 6H16M7.5 2.5q-1.5 1.5 0 3.5M12.5 2.5q-1.5 1.5 0 3.5", 2.2),
    "picture": _stroke(box(2.5, 4, 19, 16, 3), 2.6)
    + _fill(f"M4 18l5-6 4 4.5 3-2.5 4 4v1H4Z{oval(16, 9, 1.1)}", 1.8),
}


def _sprite() -> str:
    paint = {
        "fill": "currentColor",
        "stroke": "currentColor",
        "stroke_linecap": "round",
        "stroke_linejoin": "round",
    }
    symbols = (
        tag("symbol", drawing, id=f"icon-{name}", viewBox="0 0 24 24", **paint)
        for name, drawing in SYMBOLS.items()
    )
    return tag("svg", *symbols, xmlns="http://www.w3.org/2000/svg")


def make() -> dict[str, bytes]:
    icon = document(100, 100, app_icon())
    lion = document(100, 100, CHARACTERS["lion"].portrait())
    return {
        "shared/icons.svg": _sprite().encode(),
        "shared/icon-192.png": png(render(icon, 192, 192)),
        "shared/icon-512.png": png(render(icon, 512, 512)),
        "shared/favicon.png": png(render(lion, 48, 48), 96),
    }
