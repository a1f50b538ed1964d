"""Packs small pictures into one texture."""

import math

from PIL import Image

from builder.art.raster import bleed


def columns_for(count: int) -> int:
    return math.ceil(math.sqrt(count))


def pack(cells: list[Image.Image]) -> Image.Image:
    """A square grid of equal, square RGBA cells, row by row from the top left."""
    columns, side = columns_for(len(cells)), cells[0].width
    sheet = Image.new("RGBA", (columns * side, columns * side))
    for index, cell in enumerate(cells):
        row, column = divmod(index, columns)
        sheet.paste(bleed(cell), (column * side, row * side))
    return sheet
