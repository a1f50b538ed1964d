"""Rates each move by the board that it leaves, before any new tile drops in.

That is all that a player can foresee, so the careful bot and the searches share it. A cost is
roughly the work left, in hundredths of a move: lower is better.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import (
    ANIMAL_NAMES,
    ANIMALS,
    CAGES,
    COCONUT,
    CRATES,
    EMPTY,
    IS_POWER_UP,
    LOOKS,
    STAYS_PUT,
)
from .settling import settle
from .survey import Survey

if TYPE_CHECKING:
    from ..rng import Rng
    from .level import ZooLevel
    from .position import ZooPosition

    Option = tuple[int, int, bytes]  # a cost, the cell to tap, and the board that it leaves

WON, HOPELESS = -1_000_000, 1_000_000

_WORK = {"any": 20, "crate": 40, "cage": 100, "coconut": 50}  # for each one still wanted
_ANIMAL_WORK = 45
_CRATE_HIT_WORK = 70
_COCONUT_ROW_WORK = 70
_BOND_WORTH = 10  # two like tiles side by side
_GAP_WORTH = 5  # the bonds that a new tile brings on average
_READY_WORTH = 20  # a grouped tile whose going would serve a mission
_POWER_UP_WORTH = {"skunk": 35, "tiger": 40, "chameleon": 110}

# Clearing the board.
_TILE_WORK = 5
_LONER_WORK = 40
_STRAY_WORK = 300  # the last of its animal, which only a blast can take

_WHIM = 40  # how far a careful player's judgement wavers
_OVERLOOKS_ONE_IN = 5
_GAP = bytes([EMPTY])
_ANIMAL_BYTES = [bytes([code]) for code in ANIMALS]


class Judge:
    def __init__(self, level: ZooLevel) -> None:
        self._level = level
        self._survey = Survey(level.shape)
        self._clears_board = "board" in level.goal_names
        opening = level.start().grid
        self._power_ups = [  # those that can ever appear
            (bytes([code]), _POWER_UP_WORTH[kind])
            for code, kind in [(code, LOOKS[code].partition("-")[0]) for code in LOOKS]
            if kind in level.power_ups or (IS_POWER_UP[code] and bytes([code]) in opening)
        ]

    def options(self, position: ZooPosition) -> list[Option]:
        """Every move. It costs WON if it wins, and HOPELESS only if no win can follow it."""
        options, targets = [], self._targets(position.grid)
        for cell, clearing in position.clearings():
            settle(clearing, None)
            goals, grid = position.goals_after(clearing), bytes(clearing.grid)
            if not any(goals):
                options.append((WON, cell, grid))
                continue
            if self._clears_board:
                cost = self._board_cost(grid, goals[-1])
            else:
                cost = self._mission_cost(grid, goals, targets)
            for power_up, worth in self._power_ups:
                cost -= worth * grid.count(power_up)
            options.append((cost, cell, grid))
        return options

    def _board_cost(self, grid: bytes, tiles: int) -> int:
        strays = [grid.count(animal) for animal in _ANIMAL_BYTES].count(1)
        if strays and not self._power_ups:
            return HOPELESS
        loners = tiles - self._survey.count(self._survey.bonds(grid)[2])
        return _TILE_WORK * tiles + _LONER_WORK * loners + _STRAY_WORK * strays

    def _mission_cost(self, grid: bytes, goals: list[int], targets: int) -> int:
        survey, works, wanted = self._survey, [], []
        for name, left in zip(self._level.goal_names, goals):
            if left:
                works.append(self._work(grid, name, left))
                if name in ANIMAL_NAMES:
                    wanted.append(ANIMALS[ANIMAL_NAMES.index(name)])
        down, right, grouped = survey.bonds(grid)
        if wanted:
            targets |= survey.holding(grid, wanted)
        promise = _BOND_WORTH * (survey.count(down) + survey.count(right))
        promise += _READY_WORTH * survey.count(grouped & targets)
        promise += _GAP_WORTH * grid.count(_GAP)
        # The mission that is furthest behind counts for most.
        return (2 * sum(works) + max(works)) // 3 - promise

    def _work(self, grid: bytes, goal: str, left: int) -> int:
        work = left * _WORK.get(goal, _ANIMAL_WORK)
        if goal == "crate":
            hits = [grid.count(bytes([code])) * (index + 1) for index, code in enumerate(CRATES)]
            work += _CRATE_HIT_WORK * sum(hits)
        elif goal == "coconut":
            heights = sorted([len(cells) for cells in self._under_coconuts(grid)])
            work += _COCONUT_ROW_WORK * sum(heights[:left])
        return work

    def _targets(self, grid: bytes) -> int:
        """The cells where any clear would help."""
        level, survey, mask = self._level, self._survey, 0
        if level.has_obstacles:
            mask = survey.beside(survey.holding(grid, CRATES + CAGES))
        if level.has_coconuts:
            for cells in self._under_coconuts(grid):
                mask |= survey.mark(cells)
        return mask

    def _under_coconuts(self, grid: bytes) -> list[list[int]]:
        """For each coconut, the cells that must be emptied for it to arrive."""
        shape, found, coconut = self._level.shape, [], bytes([COCONUT])
        cell = grid.find(coconut)
        while cell >= 0:
            column = shape.columns[shape.place(cell)[0]]
            found.append(
                [c for c in column if c > cell and (c == column[0] or not STAYS_PUT[grid[c]])]
            )
            cell = grid.find(coconut, cell + 1)
        return found


def pick(options: list[Option], rng: Rng) -> int:
    """The cell that a careful player taps: about the best of the moves that they notice."""
    ranked = sorted([(cost + rng.below(_WHIM), cell) for cost, cell, _ in options])
    for (cost, cell), (next_cost, _) in zip(ranked, ranked[1:]):
        obvious = cost < WON + _WHIM or next_cost >= HOPELESS
        if obvious or rng.below(_OVERLOOKS_ONE_IN):
            return cell
    return ranked[-1][1]
