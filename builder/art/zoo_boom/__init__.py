"""Zoo Boom's pictures."""

import json

from PIL import Image, ImageFilter

from builder.art import atlas
from builder.art.raster import render, webp
from builder.art.svg import document
from builder.art.zoo_boom import card, pieces, safari

CELL = 176


def _backdrop(drawing: str) -> Image.Image:
    sharp = render(document(safari.WIDTH, safari.HEIGHT, drawing), 900, 600)
    # Blurring premultiplied colour keeps the clear pixels' black out of the edges.
    return sharp.convert("RGBa").filter(ImageFilter.GaussianBlur(2.2)).convert("RGBA")


def make() -> dict[str, bytes]:
    cells = pieces.cells()
    sheet = atlas.pack([render(document(100, 100, cell), CELL, CELL) for cell in cells.values()])
    index = {
        "columns": atlas.columns_for(len(cells)),
        "cells": {name: number for number, name in enumerate(cells)},
        "colours": pieces.COLOURS,
    }
    key_art = render(document(card.WIDTH, card.HEIGHT, card.card()), card.WIDTH, card.HEIGHT)
    return {
        "zoo-boom/atlas.webp": webp(sheet, 60, 20),
        "zoo-boom/atlas.json": json.dumps(index, separators=(",", ":")).encode(),
        "zoo-boom/far.webp": webp(_backdrop(safari.far()).convert("RGB"), 80),
        "zoo-boom/near.webp": webp(_backdrop(safari.near()), 55, 30),
        "zoo-boom/card.webp": webp(key_art.convert("RGB"), 68),
    }
