"""Zoo Boom's pictures."""

import json

from PIL import Image, ImageFilter

from builder.art import atlas
from builder.art.raster import bleed, render, webp
from builder.art.svg import document
from builder.art.zoo_boom import card, pieces, safari

CELL = 176


def _cell(name: str, drawing: str) -> Image.Image:
    """A cell, without the detail that no player would see: the atlas is on the critical path."""
    cell = render(document(100, 100, drawing), CELL, CELL)
    shown_small = name.startswith(("badge-", "goal-"))
    if not shown_small and not name.endswith("-blink"):
        return cell
    outline = cell.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    if shown_small:
        cell = bleed(cell).filter(ImageFilter.GaussianBlur(1.3))
    cell.putalpha(outline)
    return cell


def _backdrop(drawing: str, width: int, blur: float) -> Image.Image:
    sharp = render(document(safari.WIDTH, safari.HEIGHT, drawing), width, width * 2 // 3)
    # Blurring premultiplied colour keeps the clear pixels' black out of the edges.
    return sharp.convert("RGBa").filter(ImageFilter.GaussianBlur(blur)).convert("RGBA")


def _card() -> Image.Image:
    size = card.WIDTH, card.HEIGHT
    picture = _backdrop(safari.far() + safari.near(), card.WIDTH, 5).crop(
        (0, 70, card.WIDTH, 70 + card.HEIGHT)
    )
    picture.alpha_composite(render(document(*size, card.card()), *size))
    return picture.convert("RGB")


def _bounds(picture: Image.Image) -> list[float]:
    """The middle and half size of what is drawn, in cells, with room for filtering."""
    left, top, right, bottom = picture.getbbox() or (0, 0, 0, 0)
    twice = (left + right, top + bottom, right - left + 8, bottom - top + 8)
    return [round(pixels / (2 * CELL), 3) for pixels in twice]


def make() -> dict[str, bytes]:
    cells = {name: _cell(name, drawing) for name, drawing in pieces.cells().items()}
    sheet = atlas.pack(list(cells.values()))
    index = {
        "columns": atlas.columns_for(len(cells)),
        "cells": {name: number for number, name in enumerate(cells)},
        "colours": pieces.COLOURS,
        "cellPixels": CELL,
        "eyeBoxes": [
            _bounds(cell) if name.endswith(("-eyes", "-blink")) else []
            for name, cell in cells.items()
        ],
    }
    return {
        "zoo-boom/atlas.webp": webp(sheet, 44, 10),
        "zoo-boom/atlas.json": json.dumps(index, separators=(",", ":")).encode(),
        "zoo-boom/far.webp": webp(_backdrop(safari.far(), 450, 1.1).convert("RGB"), 90),
        "zoo-boom/near.webp": webp(bleed(_backdrop(safari.near(), 600, 1.4)), 66, 42),
        "zoo-boom/card.webp": webp(_card(), 50),
    }
