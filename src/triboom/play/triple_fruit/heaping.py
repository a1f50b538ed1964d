"""Draws the picture of a new pile: a shape heaped up unevenly, with rocks and boots in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import BadDataError
from .heap import AROUND, STRIDE, Heap, site_of
from .level import FruitLevel
from .pieces import BOOT, ROCK, UNDEALT
from .shapes import HEIGHTS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..checks import Data
    from ..rng import Rng

    Cell = tuple[int, int, int]  # layer, row, column

WIDEST, TALLEST = 6, 9  # columns and rows that leave fruit 50 px wide on a phone
_DEEPEST = 12
_FEWEST_FREE = 6
_UNEVENNESS = 17  # in tenths of a layer
_FLATNESS = 5  # added to every height: a sharp peak would leave too little free


def heap_up(shape: str, columns: int, rows: int, fruit: int, obstacles: str, rng: Rng) -> str:
    """`fruit` undealt fruit and a piece for each obstacle, less any plain rock with no room."""
    buried = [ord(letter) for letter in obstacles if ord(letter) != ROCK]
    cells = _fill(shape, columns, rows, fruit + len(buried), rng)
    heap, kinds = Heap([site_of(*cell) for cell in cells]), [UNDEALT] * len(cells)
    for kind in buried:
        kinds[_in_the_way(kind, heap, kinds, rng)] = kind
    rocks = _rim(heap, columns, rows, rng)[: len(obstacles) - len(buried)]
    picture = [[["."] * columns for _ in range(cells[-1][0] + 1)] for _ in range(rows)]
    for (layer, row, column), kind in zip(cells + rocks, kinds + [ROCK] * len(rocks)):
        picture[row][layer][column] = chr(kind)
    return "\n".join([" ".join(["".join(line) for line in row]) for row in picture])


def dealt_level(given: Data) -> FruitLevel | None:
    """The level of a heaped pile, unless chance left it too deep or with too little to take."""
    try:
        level = FruitLevel(given)
    except BadDataError:  # obstacles left no fruit free, or no way to deal
        return None
    table = level.start().table
    roomy = len(table.free) >= min(_FEWEST_FREE, table.fruit_left // 8)
    return level if roomy and level.picture.layers <= _DEEPEST else None


def capacity(shape: str, columns: int, rows: int) -> int:
    """The most fruit, in threes, that heaps up no higher than about a dozen layers."""
    cells = sum([len(_floor(HEIGHTS[shape], columns, rows, layer)) for layer in range(3)])
    return cells * 5 // 6 * 3


def _fill(shape: str, columns: int, rows: int, count: int, rng: Rng) -> list[Cell]:
    """Takes the `count` cells that lie lowest for the shape's height there."""
    step = rng.choice((1, -1))
    heights = ["".join(list(line)[::step]) for line in HEIGHTS[shape]]
    floors = [_floor(heights, columns, rows, layer) for layer in range(3)]  # then they repeat
    cells: list[tuple[int, int, int, int]] = []
    layer = 0
    while len(cells) < 2 * count + len(floors[0]):
        for row, column, height in floors[layer % 3]:
            level = 10 * layer + 5 + (rng.below(_UNEVENNESS) if layer else 0)
            cells.append((level * 100 // (height + _FLATNESS), layer, row, column))
        layer += 1
    return sorted([cell[1:] for cell in sorted(cells)[:count]])


def _floor(
    heights: Sequence[str], columns: int, rows: int, layer: int
) -> list[tuple[int, int, int]]:
    """The row, column and height of each cell of a layer that is inside the shape."""
    cells = [
        (row, column, _height(heights, columns, rows, site_of(layer, row, column)))
        for row in range(rows)
        for column in range(columns)
    ]
    return [cell for cell in cells if cell[2]]


def _height(heights: Sequence[str], columns: int, rows: int, site: int) -> int:
    corner = site_of(0, 0, 0)
    across, down = site % STRIDE - corner % STRIDE, site // STRIDE - corner // STRIDE
    if across > 2 * columns - 2 or not 0 <= down <= 3 * rows - 3:
        return 0
    line = heights[(2 * down + 3) * len(heights) // (6 * rows)]
    digit = line[(2 * across + 1) * len(line) // (4 * columns - 2)]
    return 0 if digit == "." else int(digit)


def _rim(heap: Heap, columns: int, rows: int, rng: Rng) -> list[Cell]:
    """Ground beside the pile where a rock would show, first what is tucked under its edge."""
    found = []
    for row in range(rows):
        for column in range(columns - row % 2):
            site = site_of(0, row, column)
            covers = sum([site + step in heap.stacks for step in AROUND])
            if site not in heap.stacks and covers <= 2:
                found.append((covers == 0, rng.below(1000), (0, row, column)))
    return [cell for _, _, cell in sorted(found)]


def _in_the_way(kind: int, heap: Heap, kinds: list[int], rng: Rng) -> int:
    """Of a few pieces, the one that holds down most and is soonest met."""
    fruit = [piece for piece, code in enumerate(kinds) if code == UNDEALT]
    lying = [piece for piece in fruit if heap.under[piece]] or fruit
    tries = [rng.choice(lying) for _ in range(3 if kind == BOOT else 6)]
    return max(tries, key=lambda piece: 2 * len(heap.under[piece]) - len(heap.over(piece)))
