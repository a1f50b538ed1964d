"""A Zoo Boom position: the board, the missions, the moves left, and who has won.

A move is `[col, row]`, or "relax" to lift the move limit after running out. Besides the events
of clearing and settling, a win with moves to spare gives ("finale", moves, points).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import IllegalMoveError
from ..puzzle import Position
from ..rng import Rng
from .clearing import Clearing
from .grid import group_at, groups, has_move
from .pieces import EMPTY, IS_ANIMAL, IS_POWER_UP, SKUNK, counted_by
from .settling import reshuffle, settle
from .tiles import Tiles

if TYPE_CHECKING:
    from ..checks import Data
    from ..puzzle import Event, Move
    from .grid import Grid
    from .level import ZooLevel

SPARE_MOVE_POINTS = 250
MOST_FINALE_SKUNKS = 8


class ZooPosition(Position):
    def __init__(
        self,
        level: ZooLevel,
        grid: bytes,
        rng_state: int,
        goals: list[int],
        moves_left: int | None,
        score: int = 0,
        tiles: Tiles | None = None,
    ) -> None:
        self.level = level
        self.grid = grid
        self.rng_state = rng_state
        self.goals = goals
        self.moves_left = moves_left
        self.score = score
        self.tiles = tiles or Tiles(list(range(len(grid))), len(grid))
        if moves_left is None and level.moves is not None:
            self.most_stars = 1
        if not any(goals):
            self.status = "won"
        elif moves_left == 0 or not has_move(level.shape, grid):
            self.status = "lost"
        else:
            self.status = "playing"

    def __str__(self) -> str:
        return "\n".join(self.level.shape.write(self.grid))

    @property
    def can_relax(self) -> bool:
        return self.status == "lost" and has_move(self.level.shape, self.grid)

    def taps(self) -> list[int]:
        """One cell of each group, then each power-up."""
        return [group[0] for group in groups(self.level.shape, self.grid)] + self._power_ups()

    def clearings(self) -> list[tuple[int, Clearing]]:
        """Each of `taps` with what `clear` gives for it, finding every group only once."""
        level, grid, found = self.level, self.grid, []
        for group in groups(level.shape, grid):
            clearing = Clearing(level, grid)
            clearing.clear_group(group)
            found.append((group[0], clearing))
        return found + [(cell, self.clear(cell)) for cell in self._power_ups()]

    def clear(self, cell: int) -> Clearing:
        """What a tap on `cell` takes off the board, before anything falls."""
        clearing = Clearing(self.level, self.grid)
        group = group_at(self.level.shape, self.grid, cell)
        if len(group) > 1:
            clearing.clear_group(group)
        elif IS_POWER_UP[self.grid[cell]]:
            clearing.set_off(cell)
        else:
            raise IllegalMoveError(f"no group or power-up at {list(self.level.shape.place(cell))}")
        return clearing

    def goals_after(self, clearing: Clearing) -> list[int]:
        goals = []
        for name, left in zip(self.level.goal_names, self.goals):
            if name == "board":  # an earned power-up adds to it, so it is counted afresh
                goals.append(len(self.level.shape.cells) - clearing.grid.count(bytes([EMPTY])))
            else:
                counts = counted_by(name)
                goals.append(max(0, left - sum([counts[code] for code in clearing.gone])))
        return goals

    def play(self, move: Move) -> tuple[ZooPosition, list[Event]]:
        level, rng = self.level, Rng(self.rng_state)
        if move == "relax" and self.can_relax:
            relaxed = ZooPosition(
                level, self.grid, rng.state, self.goals, None, self.score, self.tiles
            )
            return relaxed, []
        if self.status != "playing":
            raise IllegalMoveError(f"the level is already {self.status}")
        clearing = self.clear(self._cell_of(move))
        settle(clearing, rng)
        grid, events, goals = clearing.grid, clearing.events, self.goals_after(clearing)
        score = self.score + clearing.points
        moves_left = None if self.moves_left is None else self.moves_left - 1
        if not any(goals) and moves_left:
            finale = _finale(level, grid, moves_left, rng)
            events.append(("finale", moves_left, SPARE_MOVE_POINTS * moves_left))
            events += finale.events
            grid, score, moves_left = finale.grid, score + SPARE_MOVE_POINTS * moves_left, 0
        elif any(goals) and level.refill and not has_move(level.shape, grid):
            events += reshuffle(level.shape, grid, rng)
        tiles = self.tiles.copy()
        for event in events:
            tiles.follow(event)
        return ZooPosition(level, bytes(grid), rng.state, goals, moves_left, score, tiles), events

    def dump(self) -> Data:
        return {
            "board": self.level.shape.write(self.grid),
            "rng": self.rng_state,
            "goals": self.goals,
            "moves_left": self.moves_left,
            "score": self.score,
        }

    def _power_ups(self) -> list[int]:
        grid = self.grid
        return [cell for cell in self.level.shape.cells if IS_POWER_UP[grid[cell]]]

    def _cell_of(self, move: Move) -> int:
        shape = self.level.shape
        if isinstance(move, (list, tuple)) and [type(part) for part in move] == [int, int]:
            col, row = move
            if 0 <= col < shape.cols and 0 <= row < shape.rows:
                return shape.cell(col, row)
        raise IllegalMoveError("a move is the [column, row] of a cell on the board")


def _finale(level: ZooLevel, grid: Grid, spare_moves: int, rng: Rng) -> Clearing:
    """Spare moves go off as skunks. What they blast scores nothing, so luck earns no star."""
    finale = Clearing(level, grid)
    targets = [cell for cell in level.shape.cells if IS_ANIMAL[grid[cell]]]
    rng.shuffle(targets)
    finale.turn_and_set_off(targets[: min(spare_moves, MOST_FINALE_SKUNKS)], SKUNK)
    settle(finale, rng)
    return finale
