"""Two players that use no power-up, and know the kind of no piece that is practically hidden."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import BOOT
from .plans import digs, plans
from .position import STREAK_POINTS
from .table import SLOTS

if TYPE_CHECKING:
    from ..rng import Rng
    from .position import FruitPosition
    from .table import Table

# Two neighbours leave about half of a piece showing; one right on top leaves nothing.
_MOST_COVERS = 2


def careless(position: FruitPosition, rng: Rng) -> int:
    """Takes a fruit like one on the plate if it can, and otherwise anything."""
    table = position.table
    wanted = [kind for kind in table.held if kind != BOOT]
    alike = [piece for piece in table.free if table.kinds[piece] in wanted]
    return rng.choice(alike or table.free)


def careful(position: FruitPosition, rng: Rng) -> int:
    """Goes for the triple in sight that leaves least on the plate, and digs when it sees none."""
    table = position.table
    piece = _toward_free_triple(table, rng)
    if piece is not None:
        return piece
    # It notices a piece under one other half the time, and under two a third of the time.
    seen = [dig for dig in in_sight(table) if len(dig) == 1 or rng.below(len(dig)) == 0]
    options = plans(table, seen)
    if options:
        _, taps = min(options, key=lambda plan: _clutter(table, *plan) + rng.below(12))
        return taps[0]
    kinds = [table.kinds[dig[0]] for dig in seen]
    return max(table.free, key=lambda piece: _promise(table, piece, kinds) + rng.below(8))


def in_sight(table: Table) -> list[list[int]]:
    """The digs whose piece shows enough of itself to be named."""
    sites = table.heap.sites
    return [
        dig
        for dig in digs(table, 1 + _MOST_COVERS)
        if len(dig) == 1 or len({sites[piece] for piece in dig}) == len(dig)
    ]


def star_scores(scores: list[int]) -> list[int]:
    """Of the careful bot's winning scores, two thirds earn two stars and one third three."""
    ranked = sorted(scores)
    two, three = ranked[len(ranked) // 3], ranked[2 * len(ranked) // 3]
    return [min(two, three - STREAK_POINTS), three]


def _toward_free_triple(table: Table, rng: Rng) -> int | None:
    kinds, held = table.kinds, table.held
    free = [kinds[piece] for piece in table.free]
    for count in (2, 1, 0):
        if len(held) + 3 - count > SLOTS:
            break
        ready = [
            piece
            for piece, kind in zip(table.free, free)
            if held.count(kind) == count and free.count(kind) >= 3 - count and kind != BOOT
        ]
        if ready:
            return max(rng.choice(ready), rng.choice(ready))  # it leans to the top of the pile
    return None


def _clutter(table: Table, others: int, taps: list[int]) -> int:
    kinds = [table.kinds[piece] for piece in taps]
    new_kinds = len(set(kinds) - set(table.held))
    return 10 * others + 8 * new_kinds + 4 * len(taps) + 15 * kinds.count(BOOT)


def _promise(table: Table, piece: int, kinds_in_sight: list[int]) -> int:
    kind, lowers = table.kinds[piece], table.heap.under[piece]
    opened = sum(6 // table.holds[lower] for lower in lowers) if piece not in table.rolled else 0
    if kind == BOOT:
        return opened - 15
    return opened + 14 * table.held.count(kind) + 5 * min(3, kinds_in_sight.count(kind))
