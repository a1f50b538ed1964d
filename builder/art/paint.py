"""The toy-like finish that the pictures share. Light comes from the upper left."""

import zlib
from typing import NamedTuple

from builder.art.shapes import oval
from builder.art.svg import tag

WHITE = "#ffffff"


class Tones(NamedTuple):
    light: str
    body: str
    shadow: str
    outline: str


def _defined(kind: str, *children: str, **attributes: object) -> tuple[str, str]:
    """A definition and the reference to it. Its id comes from its content, so none clash."""
    name = f"d{zlib.crc32(tag(kind, *children, **attributes).encode()):x}"
    return tag(kind, *children, id=name, **attributes), f"url(#{name})"


def flat(shape: str, colour: str, opacity: float = 1) -> str:
    return tag("path", d=shape, fill=colour, opacity=opacity)


def line(shape: str, colour: str, width: float, fill: str = "none", opacity: float = 1) -> str:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag(
        "path", d=shape, fill=fill, stroke=colour, stroke_width=width, opacity=opacity, **ends
    )


def graded(shape: str, *colours: str, to: tuple[float, float] = (0, 1)) -> str:
    stops = (
        tag("stop", offset=i / (len(colours) - 1), stop_color=colour)
        for i, colour in enumerate(colours)
    )
    definition, fill = _defined("linearGradient", *stops, x2=to[0], y2=to[1])
    return definition + flat(shape, fill)


def inside(shape: str, *children: str) -> str:
    definition, clip = _defined("clipPath", tag("path", d=shape))
    return definition + tag("g", *children, clip_path=clip)


def haloed(colour: str, width: float, *children: str) -> str:
    """A sticker's border: the blurred silhouette, cut off where it has almost faded."""
    definition, effect = _defined(
        "filter",
        tag("feGaussianBlur", stdDeviation=width * 0.7),
        tag("feColorMatrix", values="0 " * 18 + "24 -1.4", result="spread"),
        tag("feFlood", flood_color=colour),
        tag("feComposite", in2="spread", operator="in"),
        color_interpolation_filters="sRGB",
    )
    return definition + tag("g", *children, filter=effect) + "".join(children)


def moved(x: float, y: float, *children: str) -> str:
    return tag("g", *children, transform=f"translate({x:g} {y:g})")


def placed(x: float, y: float, size: float, *children: str, turn: float = 0) -> str:
    """A cell's drawing, `size` wide, centred on (x, y) and turned clockwise in degrees."""
    steps = f"translate({x:g} {y:g})rotate({turn:g})scale({size / 100:g})translate(-50 -50)"
    return tag("g", *children, transform=steps)


def paired(*children: str) -> str:
    """The left side of a face and its mirror image."""
    return "".join(children) + tag("g", *children, transform="matrix(-1 0 0 1 100 0)")


def solid(shape: str, tones: Tones, *markings: str, edge: float = 2.4, depth: float = 4.5) -> str:
    """A plump, outlined form, lit from above, with `markings` kept inside it."""
    half_lit = moved(-depth * 0.15, -depth * 0.6, flat(shape, tones.body, 0.45))
    lit = moved(-depth * 0.25, -depth * 1.1, graded(shape, tones.light, tones.body, tones.body))
    shaded = graded(shape, tones.light, tones.shadow, tones.shadow)
    return line(shape, tones.outline, 2 * edge) + inside(shape, shaded, half_lit, lit, *markings)


def gloss(x: float, y: float, length: float, turn: float = -28, opacity: float = 0.75) -> str:
    return placed(x, y, 100, flat(oval(50, 50, length, length * 0.42), WHITE, opacity), turn=turn)


def glow(shape: str, colour: str, core: float = 0) -> str:
    """`colour`, fading to nothing between `core` of the way out and the rim."""
    stops = (
        tag("stop", offset=offset, stop_color=colour, stop_opacity=opacity)
        for offset, opacity in ((core, 0.95), (1, 0))
    )
    definition, fill = _defined("radialGradient", *stops)
    return definition + flat(shape, fill)


def blush(x: float, y: float, radius: float, colour: str = "#ff7d96") -> str:
    return glow(oval(x, y, radius * 1.25, radius * 0.92), colour, 0.6)


def cast(shape: str, colour: str, drop: float = 4) -> str:
    """The shadow that a feature throws on the face beneath it."""
    return moved(0.6, drop, line(shape, colour, 3, colour, 0.8))


def shadowed(colour: str, *children: str) -> str:
    shadow = tag(
        "feDropShadow", dx=0, dy=2.6, stdDeviation=0, flood_color=colour, flood_opacity=0.33
    )
    definition, effect = _defined("filter", shadow, color_interpolation_filters="sRGB")
    return definition + tag("g", *children, filter=effect)
