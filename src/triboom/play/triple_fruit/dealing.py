"""Deals fruit by playing a game: each piece is given its kind as it is taken.

Level files with "?" are dealt here, so the same arguments must give the same deal for ever.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import BOOT, IS_FRUIT
from .table import SLOTS

if TYPE_CHECKING:
    from ..rng import Rng
    from ..search import Search
    from .table import Table

    Deal = tuple[bytes, list[int]]  # every piece's kind, and an order of taking them that wins

LEAST_TANGLE, MOST_TANGLE = 2, SLOTS - 1
_ATTEMPTS = 8


def supply_of(kinds: bytes, count: int) -> list[int]:
    """`count` fruit in threes, shared as evenly as can be, with any extra for the first kinds."""
    return [kinds[index // 3 % len(kinds)] for index in range(count)]


def deal(table: Table, supply: list[int], tangle: int, rng: Rng) -> Search[Deal | None]:
    """Spreads `supply` over the pile's fruit so that it can be won from the table's plate.

    The winning order keeps up to `tangle` slots in use: 2 deals one triple after another.
    """
    for _ in range(_ATTEMPTS):  # only a boot that has to be taken too soon spoils an attempt
        dealt = yield from _attempt(table.copy(), supply[:], tangle, rng)
        if dealt:
            return dealt
    return None


def _attempt(table: Table, supply: list[int], tangle: int, rng: Rng) -> Search[Deal | None]:
    kinds = table.kinds = bytearray(table.kinds)
    line: list[int] = []
    while supply and not table.is_full:
        fruit = [piece for piece in table.free if IS_FRUIT[kinds[piece]]]
        # Boots wait until they are all that is left to take.
        piece = rng.choice(fruit or table.free)
        if fruit:
            boots_next = len(fruit) < 3 and len(fruit) < len(table.free)
            kinds[piece] = _next_kind(
                table.held, supply, LEAST_TANGLE if boots_next else tangle, rng
            )
            supply.remove(kinds[piece])
        table.take(piece)
        line.append(piece)
        if len(line) % 16 == 0:
            yield
    return None if supply else (bytes(kinds), line)


def _next_kind(held: list[int], supply: list[int], tangle: int, rng: Rng) -> int:
    fruit = [kind for kind in held if kind != BOOT]
    pairs = [kind for kind in fruit if fruit.count(kind) == 2]
    # With no pair on the plate, a triple is two more slots away.
    needed = len(held) + (1 if pairs else 2)
    if fruit and needed > tangle:
        return rng.choice(pairs or fruit)
    return rng.choice(supply)
