"""What follows a clear: gravity, refill, coconuts arriving, and the free reshuffle.

Events, in the order that they happen:
    ("fell", moves, drops)     moves are (from, to); drops are the new tiles, as (cell, code)
    ("arrived", cells)         coconuts left by the bottom
    ("slid", moves)
    ("shuffled", moves, grid)
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .grid import fall, has_move, slide
from .pieces import COCONUT, EMPTY, IS_ANIMAL, SKUNK

if TYPE_CHECKING:
    from ..puzzle import Event
    from ..rng import Rng
    from .clearing import Clearing
    from .grid import Shape

_SHUFFLES = 8


def settle(clearing: Clearing, rng: Rng | None) -> None:
    """With no `rng` nothing drops in, which is all that a player can foresee."""
    level, shape, grid = clearing.level, clearing.shape, clearing.grid
    emptied = clearing.emptied
    while emptied:
        falls = fall(shape, grid, emptied)
        drops = _refill(clearing, rng) if level.refill and rng is not None else []
        if falls or drops:
            clearing.events.append(("fell", falls, drops))
        emptied = _take_coconuts(clearing) if level.has_coconuts else []
    if not level.refill:
        slides = slide(shape, grid)
        if slides:
            clearing.events.append(("slid", slides))


def _refill(clearing: Clearing, rng: Rng) -> list[tuple[int, int]]:
    grid, animals, drops = clearing.grid, clearing.level.animals, []
    for column in clearing.shape.columns:
        for cell in column:
            if grid[cell] == EMPTY:
                grid[cell] = rng.choice(animals)
                drops.append((cell, grid[cell]))
    return drops


def _take_coconuts(clearing: Clearing) -> list[int]:
    grid = clearing.grid
    arrived = [cells[0] for cells in clearing.shape.columns if cells and grid[cells[0]] == COCONUT]
    for cell in arrived:
        grid[cell] = EMPTY
        clearing.gone.append(COCONUT)
    if arrived:
        clearing.events.append(("arrived", arrived))
    return arrived


def reshuffle(shape: Shape, grid: bytearray, rng: Rng) -> list[Event]:
    """Rearranges the loose animals so that there is a move, if there are any animals."""
    homes = [cell for cell in shape.cells if IS_ANIMAL[grid[cell]]]
    if not homes:
        return []
    before, sources = bytes(grid), list(homes)
    for _ in range(_SHUFFLES):
        rng.shuffle(sources)
        for source, home in zip(sources, homes):
            grid[home] = before[source]
        if has_move(shape, grid):
            break
    else:
        pairs = [(a, b) for a in homes for b in (a + 1, a + shape.stride) if IS_ANIMAL[grid[b]]]
        if pairs:
            first, second = rng.choice(pairs)
            grid[second] = grid[first]
        else:  # obstacles keep every animal apart
            grid[rng.choice(homes)] = SKUNK
    return [("shuffled", list(zip(sources, homes)), bytes(grid))]
