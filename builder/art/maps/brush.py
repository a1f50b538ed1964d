"""A finish that takes one element a form, since the browser draws the map's SVG itself."""

import re

from builder.art.svg import shade, tag


def form(shape: str, colour: str, edge: float = 4.5) -> str:
    """An outlined form, lit from above. Overlapping parts of `shape` share one outline."""
    outline = shade(colour, -0.27)
    return tag("path", d=shape, fill=f"url(#lit{colour[1:]})", stroke=outline, stroke_width=edge)


def lighting(drawing: str) -> str:
    """The gradients that the forms in `drawing` name."""
    return "".join(
        tag(
            "linearGradient",
            tag("stop", stop_color=shade(f"#{colour}", 0.1)),
            tag("stop", offset=1, stop_color=shade(f"#{colour}", -0.07)),
            id=f"lit{colour}",
            x2=0.25,
            y2=1,
        )
        for colour in sorted(set(re.findall(r"#lit(\w{6})", drawing)))
    )
