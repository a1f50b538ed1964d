"""Looks for a winning line: a beam search, run again and again with a wider beam."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..puzzle import LONGEST_SOLUTION
from ..search import Finding
from .judge import HOPELESS, WON, Judge

if TYPE_CHECKING:
    from typing import Any

    from ..puzzle import Move
    from ..search import Search
    from .position import ZooPosition

    Trail = tuple[Any, ...]  # the last move and the trail before it, or nothing

HINT_POSITIONS = 1800
_WIDENING = 3


def hint(position: ZooPosition) -> Search[Finding]:
    """A search short enough for a player to wait for."""
    return solve(position, HINT_POSITIONS)


def solve(position: ZooPosition, budget: int | None = None) -> Search[Finding]:
    """Searches until it has a win, proves that there is none, or has rated `budget` positions."""
    if position.status != "playing":
        return Finding("win" if position.status == "won" else "lost", [])
    beam, width = _Beam(position, budget), 1
    while True:
        finding = yield from beam.sweep(width)
        if finding.verdict != "unknown" or beam.is_spent():
            return finding
        width *= _WIDENING


class _Beam:
    def __init__(self, start: ZooPosition, budget: int | None) -> None:
        self._start = start
        self._judge = Judge(start.level)
        self._budget = budget
        self._rated = 0
        self._best: tuple[int, Trail] | None = None

    def is_spent(self) -> bool:
        return self._budget is not None and self._rated >= self._budget

    def sweep(self, width: int) -> Search[Finding]:
        """Keeps the best `width` positions after each move. Dropping none makes it a proof."""
        layer: list[tuple[ZooPosition, Trail]] = [(self._start, ())]
        dropped = False
        for _ in range(LONGEST_SOLUTION):
            ranked = yield from self._rank(layer)
            if ranked and ranked[0][0] == WON:
                return Finding("win", _line(self._extend(layer, ranked[0])))
            if self.is_spent():
                break
            following: list[tuple[ZooPosition, Trail]] = []
            for entry in ranked:
                if len(following) == width:
                    dropped = True
                    break
                trail = self._extend(layer, entry)
                position = layer[entry[1]][0].play(trail[0])[0]
                if position.status == "playing":
                    following.append((position, trail))
                yield
            layer = following
            if not layer:
                return self._best_effort(proven=not dropped)
        return self._best_effort(proven=False)

    def _rank(self, layer: list[tuple[ZooPosition, Trail]]) -> Search[list[tuple[int, int, int]]]:
        """The moves that may yet win, best first, as (cost, place in the layer, cell)."""
        ranked, seen, refill = [], set(), self._start.level.refill
        for index, (position, _) in enumerate(layer):
            options = self._judge.options(position)
            self._rated += len(options)
            for cost, cell, grid in options:
                # Without refill the board says everything, and many orders of moves reach it.
                if refill or grid not in seen:
                    seen.add(grid)
                    ranked.append((cost, index, cell))
            yield
            if self.is_spent():
                break
        ranked.sort()
        if self._best is None or ranked[0][0] < self._best[0]:
            self._best = ranked[0][0], self._extend(layer, ranked[0])
        too_costly = WON + 1 if layer[0][0].moves_left == 1 else HOPELESS
        return [entry for entry in ranked if entry[0] < too_costly]

    def _extend(self, layer: list[tuple[ZooPosition, Trail]], entry: tuple[int, int, int]) -> Trail:
        _, index, cell = entry
        return list(self._start.level.shape.place(cell)), layer[index][1]

    def _best_effort(self, proven: bool) -> Finding:
        assert self._best is not None
        return Finding("lost" if proven else "unknown", _line(self._best[1]))


def _line(trail: Trail) -> list[Move]:
    line = []
    while trail:
        move, trail = trail
        line.append(move)
    line.reverse()
    return line
