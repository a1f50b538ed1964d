"""Draws the picture of a new pile: a shape heaped up unevenly, with rocks and boots in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .heap import STRIDE, Heap, site_of
from .picture import Picture
from .pieces import BOOT, ROCK, UNDEALT
from .shapes import HEIGHTS

if TYPE_CHECKING:
    from ..rng import Rng

WIDEST, TALLEST = 6, 9  # columns and rows that leave fruit 50 px wide on a phone
_DEEPEST = 12
_UNEVENNESS = 17  # in tenths of a layer


def heap_up(shape: str, columns: int, rows: int, fruit: int, obstacles: str, rng: Rng) -> str:
    """`fruit` undealt fruit, and a piece for each letter of `obstacles`."""
    picture = Picture(_fill(shape, columns, rows, fruit + len(obstacles), rng))
    heap, kinds = Heap(picture.sites), bytearray(picture.kinds)
    for letter in obstacles:
        kinds[_place_for(ord(letter), heap, kinds, rng)] = ord(letter)
    return picture.showing(bytes(kinds))


def _fill(shape: str, columns: int, rows: int, count: int, rng: Rng) -> str:
    """Takes the `count` cells that lie lowest for the shape's height there."""
    cells = []
    for layer in range(_DEEPEST):
        for row in range(rows):
            for column in range(columns):
                height = _height(shape, columns, rows, site_of(layer, row, column))
                if height:
                    level = 10 * layer + 5 + (rng.below(_UNEVENNESS) if layer else 0)
                    cells.append((level * 100 // height, layer, row, column))
    chosen = sorted(cells)[:count]
    layers = 1 + max([cell[1] for cell in chosen])
    picture = [[["."] * columns for _ in range(layers)] for _ in range(rows)]
    for _, layer, row, column in chosen:
        picture[row][layer][column] = "?"
    return "\n".join([" ".join(["".join(line) for line in row]) for row in picture])


def _height(shape: str, columns: int, rows: int, site: int) -> int:
    heights, corner = HEIGHTS[shape], site_of(0, 0, 0)
    across, down = site % STRIDE - corner % STRIDE, site // STRIDE - corner // STRIDE
    if across > 2 * columns - 2 or not 0 <= down <= 3 * rows - 3:
        return 0
    line = heights[(2 * down + 3) * len(heights) // (6 * rows)]
    digit = line[(2 * across + 1) * len(line) // (4 * columns - 2)]
    return 0 if digit == "." else int(digit)


def _place_for(kind: int, heap: Heap, kinds: bytearray, rng: Rng) -> int:
    """The best of a few pieces: a rock where it shows, anything else where it is in the way."""
    fruit = [piece for piece, code in enumerate(kinds) if code == UNDEALT]
    if kind == ROCK:
        ground = [piece for piece in fruit if not heap.under[piece]]
        return min([rng.choice(ground) for _ in range(8)], key=lambda rock: len(heap.over(rock)))
    lying = [piece for piece in fruit if heap.under[piece]] or fruit
    tries = [rng.choice(lying) for _ in range(2 if kind == BOOT else 4)]
    return max(tries, key=lambda piece: 2 * len(heap.under[piece]) - len(heap.over(piece)))
