"""Packs small pictures into one texture."""

import math

import numpy as np
from PIL import Image
from scipy import ndimage


def columns_for(count: int) -> int:
    return math.ceil(math.sqrt(count))


def pack(cells: list[Image.Image]) -> Image.Image:
    """A square grid of equal, square RGBA cells, row by row from the top left."""
    columns, side = columns_for(len(cells)), cells[0].width
    sheet = Image.new("RGBA", (columns * side, columns * side))
    for index, cell in enumerate(cells):
        row, column = divmod(index, columns)
        sheet.paste(_bleed(cell), (column * side, row * side))
    return sheet


def _bleed(cell: Image.Image) -> Image.Image:
    """Gives clear pixels the nearest visible colour, so that filtering leaves no dark fringe."""
    pixels = np.array(cell)
    rows, columns = ndimage.distance_transform_edt(
        pixels[..., 3] < 24, return_distances=False, return_indices=True
    )
    pixels[..., :3] = pixels[rows, columns, :3]
    return Image.fromarray(pixels)
