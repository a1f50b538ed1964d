"""Boom Portrait's pictures, and the measures that its scene is drawn to."""

import json

from builder.art.boom_portrait import card, portrait
from builder.art.raster import bleed, render, webp
from builder.art.svg import document
from triboom.play.boom_portrait import lane

PORTRAIT_PIXELS = 640


def make() -> dict[str, bytes]:
    size = card.WIDTH, card.HEIGHT
    measures = {name: value for name, value in vars(lane).items() if name.isupper()}
    return {
        "boom-portrait/portrait.webp": webp(bleed(portrait.labelled(PORTRAIT_PIXELS)), 84),
        "boom-portrait/card.webp": webp(render(document(*size, card.card()), *size), 88),
        "boom-portrait/lane.json": json.dumps(measures).encode(),
    }
