"""The toy-like finish that every Zoo Boom picture shares. Light comes from the upper left."""

import zlib
from typing import NamedTuple

from builder.art.svg import tag
from builder.art.zoo_boom.shapes import oval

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


def blurred(radius: float, *children: str) -> str:
    region = {"x": "-50%", "y": "-50%", "width": "200%", "height": "200%"}
    blur = tag("feGaussianBlur", stdDeviation=radius)
    definition, effect = _defined("filter", blur, color_interpolation_filters="sRGB", **region)
    return definition + tag("g", *children, filter=effect)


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
    lit = moved(-depth * 0.25, -depth, graded(shape, tones.light, tones.body, tones.body))
    return line(shape, tones.outline, 2 * edge) + inside(
        shape,
        graded(shape, tones.light, tones.shadow, tones.shadow),
        blurred(depth * 0.22, lit),
        *markings,
    )


def gloss(x: float, y: float, length: float, turn: float = -28, opacity: float = 0.75) -> str:
    return placed(x, y, 100, flat(oval(50, 50, length, length * 0.42), WHITE, opacity), turn=turn)


def blush(x: float, y: float, radius: float, colour: str = "#ff7d96") -> str:
    return blurred(0.7, flat(oval(x, y, radius, radius * 0.7), colour, 0.9))


def cast(shape: str, colour: str, drop: float = 4) -> str:
    """The soft shadow that a feature throws on the face beneath it."""
    return blurred(1.1, moved(0.6, drop, line(shape, colour, 3, colour)))


def shadowed(*children: str, drop: float = 2.6, opacity: float = 0.3) -> str:
    shadow = tag(
        "feDropShadow",
        dx=0,
        dy=drop,
        stdDeviation=0.35,
        flood_color="#2a0c18",
        flood_opacity=opacity,
    )
    definition, effect = _defined("filter", shadow, color_interpolation_filters="sRGB")
    return definition + tag("g", *children, filter=effect)
