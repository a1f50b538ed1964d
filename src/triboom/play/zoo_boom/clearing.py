"""What one tap takes off the board: a group, or a power-up and the chain that it sets off.

Events, in the order that they happen:
    ("group", cells, points)
    ("made", cell, code)          a power-up is earned, or a tile turns into one
    ("joined", cell, partner)     two power-ups combine at `cell`
    ("blast", cell, name, cells, points)
    ("hit", cell, code)           a crate or cage is struck, and `code` is what remains
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import (
    ANIMALS,
    CHAMELEONS,
    COLUMN_TIGER,
    CRATES,
    EMPTY,
    IS_ANIMAL,
    IS_CAGE,
    IS_CHAMELEON,
    IS_CRATE,
    IS_OBSTACLE,
    IS_POWER_UP,
    IS_TIGER,
    LOOKS,
    ROW_TIGER,
    SKUNK,
)

if TYPE_CHECKING:
    from ..puzzle import Event
    from .grid import Grid
    from .level import ZooLevel

SKUNK_GROUP, TIGER_GROUP, CHAMELEON_GROUP = 5, 7, 9
BLASTED_POINTS = 30
_FAR = 16


def group_points(size: int) -> int:
    return 10 * size * (size - 1)


def prizes(level: ZooLevel, size: int) -> list[str]:
    """The power-ups that a group of this size leaves, the strongest last."""
    earned = ["skunk"] if size >= SKUNK_GROUP and "skunk" in level.power_ups else []
    if size >= CHAMELEON_GROUP and "chameleon" in level.power_ups:
        earned.append("chameleon")
    elif size >= TIGER_GROUP and "tiger" in level.power_ups:
        earned.append("tiger")
    return earned


def _strength(code: int) -> int:
    return 3 if IS_CHAMELEON[code] else 2 if IS_TIGER[code] else 1 if code == SKUNK else 0


class Clearing:
    """Works on a copy of the grid, and leaves the gaps for gravity."""

    def __init__(self, level: ZooLevel, grid: Grid) -> None:
        self.level = level
        self.shape = level.shape
        self.grid = bytearray(grid)
        self.points = 0
        self.emptied: list[int] = []
        self.gone: list[int] = []  # the code of everything that went, for the missions
        self.events: list[Event] = []
        self._struck: list[int] = []  # an obstacle takes one hit a move
        self._lit: list[tuple[int, int]] = []  # power-ups waiting to go off

    def clear_group(self, group: list[int]) -> None:
        grid, size = self.grid, len(group)
        animal = grid[group[0]]
        for cell in group:
            grid[cell] = EMPTY
        self.emptied += group
        self.gone += [animal] * size
        self.points += group_points(size)
        self.events.append(("group", group, group_points(size)))
        self._strike_beside(group)
        if size >= SKUNK_GROUP and self.level.power_ups:
            self._leave_prizes(group, animal)

    def set_off(self, cell: int) -> None:
        """Taps the power-up at `cell`."""
        partner = self._partner(cell)
        if partner is None:
            self._lit.append((cell, self._take(cell)))
        else:
            self.events.append(("joined", cell, partner))
            self._combine(cell, self._take(cell), self._take(partner))
        self._run_chain()

    def turn_and_set_off(self, cells: list[int], code: int) -> None:
        self._turn(cells, code)
        self._run_chain()

    def _leave_prizes(self, group: list[int], animal: int) -> None:
        places = [self.shape.place(cell) for cell in group]
        cols, rows = [col for col, _ in places], [row for _, row in places]
        size, col_sum, row_sum = len(group), sum(cols), sum(rows)
        ranked = []
        for cell, (col, row) in zip(group, places):
            across, down = col * size - col_sum, row * size - row_sum
            ranked.append((across * across + down * down, -row, cell))
        nearest = [cell for _, _, cell in sorted(ranked)]
        beside = self.shape.neighbours(nearest[0])
        homes = nearest[:1] + [cell for cell in nearest if cell in beside]
        wide = max(cols) - min(cols) > max(rows) - min(rows)
        codes = {
            "skunk": SKUNK,
            "tiger": COLUMN_TIGER if wide else ROW_TIGER,
            "chameleon": CHAMELEONS[IS_ANIMAL[animal] - 1],
        }
        for cell, prize in zip(homes, prizes(self.level, size)):
            self.grid[cell] = codes[prize]
            self.events.append(("made", cell, codes[prize]))

    def _partner(self, cell: int) -> int | None:
        partner, strongest = None, 0
        if self.grid[cell] != SKUNK:
            for neighbour in self.shape.neighbours(cell):
                if _strength(self.grid[neighbour]) > strongest:
                    partner, strongest = neighbour, _strength(self.grid[neighbour])
        return partner

    def _combine(self, cell: int, tapped: int, partner: int) -> None:
        strong, weak = (tapped, partner) if IS_CHAMELEON[tapped] else (partner, tapped)
        if IS_CHAMELEON[weak]:
            self._blast(cell, "everything", self.shape.cells)
        elif IS_CHAMELEON[strong]:
            self._turn(self._matching(strong), weak)
        else:
            reach = 1 if partner == SKUNK else 0
            cross = self.shape.around(cell, _FAR, reach) + self.shape.around(cell, reach, _FAR)
            self._blast(cell, "wide-cross" if reach else "cross", cross)

    def _turn(self, cells: list[int], code: int) -> None:
        for index, cell in enumerate(cells):
            made = (ROW_TIGER, COLUMN_TIGER)[index % 2] if IS_TIGER[code] else code
            self._take(cell)
            self._lit.append((cell, made))
            self.events.append(("made", cell, made))

    def _run_chain(self) -> None:
        for cell, code in self._lit:  # grows as blasts reach further power-ups
            if IS_CHAMELEON[code]:
                matching = self._matching(code)
                self._blast(cell, "chameleon", matching)
                self._strike_beside(matching)
            else:
                across, down = {SKUNK: (1, 1), ROW_TIGER: (_FAR, 0), COLUMN_TIGER: (0, _FAR)}[code]
                self._blast(cell, LOOKS[code], self.shape.around(cell, across, down))
        self._lit = []

    def _matching(self, chameleon: int) -> list[int]:
        animal = ANIMALS[IS_CHAMELEON[chameleon] - 1]
        return [cell for cell in self.shape.cells if self.grid[cell] == animal]

    def _blast(self, origin: int, name: str, area: list[int]) -> None:
        grid, struck, cleared, obstacles = self.grid, self._struck, [], []
        for cell in area:
            code = grid[cell]
            if code == EMPTY:
                continue
            if IS_ANIMAL[code] and cell not in struck:  # one just freed is safe this move
                self._take(cell)
                cleared.append(cell)
            elif IS_POWER_UP[code]:
                self._lit.append((cell, self._take(cell)))
            elif IS_OBSTACLE[code] and cell not in struck and cell not in obstacles:
                obstacles.append(cell)
        points = BLASTED_POINTS * (len(cleared) + len(obstacles))
        self.points += points
        self.events.append(("blast", origin, name, cleared, points))
        for cell in obstacles:
            self._strike(cell)

    def _take(self, cell: int) -> int:
        code = self.grid[cell]
        self.grid[cell] = EMPTY
        self.emptied.append(cell)
        self.gone.append(code)
        return code

    def _strike_beside(self, cells: list[int]) -> None:
        if self.level.has_obstacles:
            for cell in cells:
                for neighbour in self.shape.neighbours(cell):
                    if IS_OBSTACLE[self.grid[neighbour]]:
                        self._strike(neighbour)

    def _strike(self, cell: int) -> None:
        if cell in self._struck:
            return
        self._struck.append(cell)
        code = self.grid[cell]
        if IS_CAGE[code]:
            self.grid[cell] = ANIMALS[IS_CAGE[code] - 1]
            self.gone.append(code)
            self.emptied.append(cell)  # its animal may now fall
        elif IS_CRATE[code] == 1:
            self._take(cell)
        else:
            self.grid[cell] = CRATES[IS_CRATE[code] - 2]
        self.events.append(("hit", cell, self.grid[cell]))
