"""Finds a winning line, with no Rotate or Roll in it.

The search is best first and moves a triple at a time. Single taps wait further back in the same
queue, so an empty queue has seen every position and proves a loss.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from ..rng import seeded
from ..search import Finding
from .plans import digs, plans
from .table import GONE, SLOTS

if TYPE_CHECKING:
    from ..search import Search
    from .position import FruitPosition
    from .table import Table

HINT_BUDGET = 700  # positions
_LONGEST_DIG = 4
# A position's cost, against 10 for each fruit left in the pile.
_SLOT_COST = 45
_FREE_GAIN = 4
_SINGLE_TAP_COST = 100


def hint(position: FruitPosition) -> Search[Finding]:
    """Tries what is left of the deal's own line first: it often survives taps out of order."""
    table = position.table
    known = position.proof or position.level.solution
    line = [piece for piece in known if _in_pile(table, piece)]
    if table.wins_by(line):
        return Finding("win", line)
    yield
    return (yield from _Search(table, 0).run(HINT_BUDGET))


def solve(position: FruitPosition) -> Search[Finding]:
    """Starts afresh with a larger budget and other tastes, until it has a win or a proven loss."""
    budget, attempt = HINT_BUDGET, 0
    while True:
        finding = yield from _Search(position.table, attempt).run(budget)
        if finding.verdict != "unknown":
            return finding
        budget, attempt = budget + budget // 4, attempt + 1


def _in_pile(table: Table, piece: object) -> bool:
    return type(piece) is int and piece < len(table.holds) and table.holds[piece] != GONE


class _Node:
    def __init__(self, table: Table, parent: _Node | None, taps: list[int]) -> None:
        self.table, self.parent, self.taps = table, parent, taps
        self.cost = (
            10 * table.fruit_left + _SLOT_COST * len(table.plate) - _FREE_GAIN * len(table.free)
        )

    def line(self) -> list[int]:
        line, node = self.taps, self.parent
        while node:
            line, node = node.taps + line, node.parent
        return line


class _Search:
    def __init__(self, table: Table, attempt: int) -> None:
        self._rng, self._noise = seeded(attempt), min(10 * attempt, 40)
        # Cost, a tie-breaker, a node, and the taps to try from it; None stands for each single tap.
        self._queue: list[tuple[int, int, _Node, list[int] | None]] = []
        self._pushed = 0
        self._seen: set[bytes] = set()
        self._root = _Node(table, None, [])

    def run(self, budget: int) -> Search[Finding]:
        best = self._root
        if best.table.is_cleared:
            return Finding("win", [])
        if not best.table.is_full:
            self._expand(best)
        while self._queue and len(self._seen) < budget:
            cost, _, parent, taps = heappop(self._queue)
            if taps is None:
                self._expand_singly(parent, cost)
                continue
            node = self._visit(parent, taps)
            yield
            if node and node.table.is_cleared:
                return Finding("win", node.line())
            if node:
                best = node if best is self._root or node.cost < best.cost else best
                self._expand(node)
        line = best.line() or sorted(best.table.free)[: not best.table.is_full]
        return Finding("unknown" if self._queue else "lost", line)

    def _visit(self, parent: _Node, taps: list[int]) -> _Node | None:
        table, taken = parent.table.copy(), []
        for piece in taps:
            if not table.is_cleared:
                table.take(piece)
                taken.append(piece)
        # What has gone from the pile decides what is on the plate.
        key = bytes(table.holds) + bytes([left for _, left in table.cracks])
        if table.is_full or key in self._seen:
            return None
        self._seen.add(key)
        return _Node(table, parent, taken)

    def _expand(self, node: _Node) -> None:
        table = node.table
        room = SLOTS - len(table.plate)
        for _, taps in plans(table, digs(table, min(room, _LONGEST_DIG))):
            self._push(node.cost - 10 * len(taps) + _SLOT_COST * (len(taps) - 3), node, taps)
        self._push(node.cost + _SINGLE_TAP_COST, node, None)

    def _expand_singly(self, node: _Node, cost: int) -> None:
        table = node.table
        for piece in sorted(table.free):
            alike = table.held.count(table.kinds[piece])
            if alike == 2 or len(table.plate) < SLOTS - 1:
                self._push(cost - 5 * alike, node, [piece])

    def _push(self, cost: int, node: _Node, taps: list[int] | None) -> None:
        self._pushed += 1
        noise = self._rng.below(self._noise) if self._noise else 0
        heappush(self._queue, (cost + noise, -self._pushed, node, taps))
