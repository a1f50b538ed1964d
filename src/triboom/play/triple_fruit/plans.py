"""Short ways to the next triple, for the search and the careful bot alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import BOOT, IS_FRUIT
from .table import SLOTS

if TYPE_CHECKING:
    from .table import Table

    Dig = list[int]  # a piece, then all that must be taken before it


def digs(table: Table, longest: int) -> list[Dig]:
    """Every piece that at most `longest` taps would put on the plate."""
    under, holds, kinds, rolled = table.heap.under, table.holds, table.kinds, table.rolled
    found = [[piece] for piece in table.free]
    met: dict[int, list[Dig]] = {}
    for dig in found:  # it grows as pieces come within reach
        if len(dig) < longest and dig[0] not in rolled:
            for lower in under[dig[0]]:
                above = met[lower] = met[lower] + [dig] if lower in met else [dig]
                if len(above) == holds[lower] and (IS_FRUIT[kinds[lower]] or kinds[lower] == BOOT):
                    deeper = _joined([[lower]] + above)
                    if len(deeper) <= longest:
                        found.append(deeper)
    return found


def plans(table: Table, reachable: list[Dig]) -> list[tuple[int, list[int]]]:
    """For each kind with room to make a triple, how many other pieces that takes, and the taps."""
    kinds, room = table.kinds, SLOTS - len(table.plate)
    by_kind: dict[int, list[tuple[int, int, Dig]]] = {}
    for dig in reachable:
        # The shortest digs first, and of those the highest, which uncover the most.
        by_kind.setdefault(kinds[dig[0]], []).append((len(dig), -dig[0], dig))
    found = []
    for kind in sorted(by_kind):
        wanted, options = 3 - table.held.count(kind), by_kind[kind]
        if kind != BOOT and len(options) >= wanted:
            taps = _joined([option[2] for option in sorted(options)[:wanted]])
            if len(taps) <= room:
                # A piece's id is higher than that of any it lies on.
                found.append((len(taps) - wanted, sorted(taps, reverse=True)))
    return found


def _joined(parts: list[Dig]) -> list[int]:
    pieces: list[int] = []
    for part in parts:
        for piece in part:
            if piece not in pieces:
                pieces.append(piece)
    return pieces
