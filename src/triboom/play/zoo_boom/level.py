"""Checks a Zoo Boom level, and deals its opening board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import checks
from ..errors import BadDataError
from ..puzzle import SHARED_KEYS, Level
from ..rng import MODULUS, seeded
from .grid import Shape, has_move
from .pieces import (
    ANIMAL_NAMES,
    ANIMALS,
    CAGES,
    CHAMELEONS,
    COCONUT,
    EMPTY,
    HOLE,
    IS_ANIMAL,
    LOOKS,
    POWER_UP_NAMES,
    RANDOM,
    counts_toward,
)
from .position import ZooPosition
from .settling import reshuffle

if TYPE_CHECKING:
    from ..checks import Data

LARGEST_SIDE = 16
GOAL_NAMES = ANIMAL_NAMES + ("crate", "cage", "coconut", "any", "board")
_KEYS = SHARED_KEYS + ("moves", "refill", "power_ups", "animals", "board", "goals")
_LETTERS = "PEDFL?.SHVM123#C"
_DEALT = {RANDOM: ANIMALS, ord("#"): CAGES, ord("M"): CHAMELEONS}  # each of a random animal


class ZooLevel(Level):
    game = "zoo-boom"
    rules_version = 1

    def __init__(self, given: Data) -> None:
        checks.table(given, "", _KEYS)
        rows = _read_board(given.get("board"))
        moves = given.get("moves")
        self.moves = None if moves is None else checks.whole(moves, "moves", 1, 999)
        self.refill = checks.flag(given.get("refill", True), "refill")
        self.power_ups = checks.names(
            given.get("power_ups", ["skunk"]), "power_ups", POWER_UP_NAMES
        )
        animals = checks.names(given.get("animals", list(ANIMAL_NAMES)), "animals", ANIMAL_NAMES, 2)
        self.animals = bytes([ANIMALS[ANIMAL_NAMES.index(name)] for name in animals])
        goals = _read_goals(given.get("goals"))
        self.goal_names = [name for name in GOAL_NAMES if name in goals]
        self.shape = Shape(rows)
        self.outline = ["".join(["." if c == "." else "?" for c in row]) for row in rows]
        board = "\n".join(rows)
        self.has_obstacles = any(letter in board for letter in "123#")
        self.has_coconuts = "C" in board
        own: Data = {
            "moves": self.moves,
            "refill": self.refill,
            "power_ups": self.power_ups,
            "animals": animals,
            "board": board,
            "goals": goals,
        }
        length = self.moves or len(self.shape.cells) // 4 + 1
        super().__init__(given, own, [120 * length, 200 * length])
        self._check_board(board)
        self._opening = self._deal(rows, goals)
        self._check_opening()

    def start(self) -> ZooPosition:
        return self._opening

    def restore(self, dump: Data) -> ZooPosition:
        shape, count = self.shape, len(self.goal_names)
        rows = checks.items(dump.get("board"), "board", shape.rows, shape.rows)
        for row, outline in zip(rows, self.outline):
            if len(checks.string(row, "board", shape.cols)) != shape.cols or not all(
                c == "." if place == "." else ord(c) in LOOKS or ord(c) == EMPTY
                for c, place in zip(row, outline)
            ):
                raise BadDataError("board", "does not fit the level")
        moves_left = dump.get("moves_left")
        return ZooPosition(
            self,
            bytes(shape.read(rows)),
            checks.whole(dump.get("rng"), "rng", 1, MODULUS - 1),
            [
                checks.whole(n, "goals")
                for n in checks.items(dump.get("goals"), "goals", count, count)
            ],
            None if moves_left is None else checks.whole(moves_left, "moves_left"),
            checks.whole(dump.get("score"), "score"),
        )

    def _check_board(self, board: str) -> None:
        if self.refill and "board" in self.goal_names:
            raise BadDataError("goals.board", "needs refill = false, or the board never empties")
        if not self.refill and "." in board:
            raise BadDataError("board", "has holes, which need refill = true")
        if not self.refill and self.has_obstacles:
            raise BadDataError("board", "has crates or cages, which need refill = true")
        grid = self.shape.read(self.outline)
        if all(grid[n] == HOLE for cell in self.shape.cells for n in self.shape.neighbours(cell)):
            raise BadDataError("board", "has no two cells side by side")

    def _deal(self, rows: list[str], goals: Data) -> ZooPosition:
        grid, rng = self.shape.read(rows), seeded(self.seed)
        for cell in self.shape.cells:
            if grid[cell] in _DEALT:
                grid[cell] = _DEALT[grid[cell]][IS_ANIMAL[rng.choice(self.animals)] - 1]
        if self.refill and not has_move(self.shape, grid):
            reshuffle(self.shape, grid, rng)
        counts = [len(self.shape.cells) if n == "board" else goals[n] for n in self.goal_names]
        return ZooPosition(self, bytes(grid), rng.state, counts, self.moves)

    def _check_opening(self) -> None:
        grid = self._opening.grid
        if self._opening.status != "playing":
            raise BadDataError("board", "has no group or power-up to tap")
        for column in self.shape.columns:
            if column and grid[column[0]] == COCONUT:
                row = self.shape.place(column[0])[1]
                raise BadDataError(
                    "board", "has a coconut already in its column's lowest cell", row
                )
        for name, count in zip(self.goal_names, self._opening.goals):
            endless = self.refill and any(counts_toward(name, code) for code in self.animals)
            if name != "board" and not endless:
                supply = sum(_can_yield(grid[cell], name) for cell in self.shape.cells)
                if count > supply:
                    raise BadDataError("goals." + name, f"asks for {count}, but there are {supply}")


def _can_yield(code: int, goal: str) -> bool:
    return counts_toward(goal, code) or LOOKS[code] == "cage-" + goal


def _read_board(value: object) -> list[str]:
    rows = checks.lines(value, "board")
    if not 1 <= len(rows) <= LARGEST_SIDE:
        raise BadDataError("board", f"has {len(rows)} rows; a board has 1 to {LARGEST_SIDE}")
    rows = ["".join(row.upper().split()) for row in rows]
    for index, row in enumerate(rows):
        if len(row) > LARGEST_SIDE:
            raise BadDataError("board", f"is {len(row)} wide; the most is {LARGEST_SIDE}", index)
        for letter in row:
            if letter not in _LETTERS:
                cause = f"has '{letter}', which is not one of {' '.join(list(_LETTERS))}"
                raise BadDataError("board", cause, index)
        if len(row) != len(rows[0]):
            cause = f"has {len(row)} cells in row {index + 1} but {len(rows[0])} in row 1"
            raise BadDataError("board", cause, index)
    return rows


def _read_goals(value: object) -> Data:
    given = checks.table({} if value is None else value, "goals", GOAL_NAMES)
    goals: Data = {}
    for name in GOAL_NAMES:
        if name == "board" and checks.flag(given.get(name, False), "goals.board"):
            goals[name] = True
        elif name != "board" and name in given:
            goals[name] = checks.whole(given[name], "goals." + name, 1, 9999)
    if not 1 <= len(goals) <= 4:
        raise BadDataError("goals", "must name one to four missions, such as parrot = 10")
    return goals
