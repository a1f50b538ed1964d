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
# By tangle, how many of the fruit uncovered last the winning order chooses among. Few make it
# burrow, so that the triples that it takes are not the ones lying on the surface.
_CHOICE = {2: 300, 3: 300, 4: 6, 5: 3, 6: 2}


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
        piece = rng.choice(fruit[-_CHOICE[tangle] :] or table.free)
        if fruit:
            boots_next = len(fruit) < 3 and len(fruit) < len(table.free)
            options = _options(table.held, LEAST_TANGLE if boots_next else tangle) or supply
            kinds[piece] = rng.choice(options)
            supply.remove(kinds[piece])
        table.take(piece)
        line.append(piece)
        if len(line) % 16 == 0:
            yield
    return None if supply else (bytes(kinds), line)


def _options(held: list[int], tangle: int) -> list[int]:
    """The kinds that must come next for the plate to stay within `tangle`; none if any may."""
    fruit = [kind for kind in held if kind != BOOT]
    pairs = [kind for kind in fruit if fruit.count(kind) == 2]
    # With no pair on the plate, a triple is two more slots away.
    return pairs or fruit if len(held) + (1 if pairs else 2) > tangle else []
