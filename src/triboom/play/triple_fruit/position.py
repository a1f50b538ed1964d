"""A Triple Fruit position: the table, the score and the power-ups left.

A move is a piece's id, `["roll", id]` or `["rotate", letters, line]`. Rotate carries the new kind
of each fruit in the pile, in order of id, and a line that wins from there. Besides the table's
events there are:

    ("scored", points, streak)    follows the other events of a move that made a triple
    ("rolled", piece)
    ("rotated",)
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import IllegalMoveError
from ..puzzle import Position
from .pieces import NAMES
from .table import GONE

if TYPE_CHECKING:
    from ..checks import Data
    from ..puzzle import Event, Move
    from .level import FruitLevel
    from .table import Table

TRIPLE_POINTS = 100
STREAK_POINTS = 50  # more for each triple in a streak
LONGEST_STREAK = 4
STREAK_TAPS = 3


class FruitPosition(Position):
    def __init__(self, level: FruitLevel, table: Table) -> None:
        self.level = level
        self.table = table
        self.score = 0
        self.streak = 0
        self.taps = STREAK_TAPS  # since the last triple, counted no further than matters
        self.rotates = level.rotates
        self.rolls = level.rolls
        self.proof: list[int] = []  # the line that won the latest Rotate's deal
        self.status = "won" if table.is_cleared else "lost" if table.is_full else "playing"

    @property
    def can_rotate(self) -> bool:
        return self.status == "playing" and self.rotates > 0

    @property
    def can_roll(self) -> bool:
        return self.status != "won" and self.rolls > 0 and bool(self.table.plate)

    def play(self, move: Move) -> tuple[FruitPosition, list[Event]]:
        if type(move) is int:
            return self._take(move)
        shape = [type(part) for part in move] if isinstance(move, list) else []
        if shape == [str, int] and move[0] == "roll":
            return self._roll(move[1])
        if shape == [str, str, list] and move[0] == "rotate":
            return self._rotate(move[1], move[2])
        raise IllegalMoveError("a move is a piece's id, a Roll or a Rotate")

    def dump(self) -> Data:
        table = self.table
        return {
            "kinds": bytes(table.kinds).decode(),
            "pile": [piece for piece in table.pile() if piece not in table.rolled],
            "rolled": table.rolled,
            "plate": table.plate,
            "cracks": [left for _, left in table.cracks],
            "score": self.score,
            "streak": self.streak,
            "taps": self.taps,
            "rotates": self.rotates,
            "rolls": self.rolls,
            "proof": self.proof,
        }

    def _take(self, piece: int) -> tuple[FruitPosition, list[Event]]:
        if self.status != "playing":
            raise IllegalMoveError(f"the level is already {self.status}")
        if piece not in self.table.free:
            raise IllegalMoveError(self._why_not(piece))
        table = self.table.copy()
        events = table.take(piece)
        after = self._with(table)
        if len(table.plate) > len(self.table.plate):
            after.taps = min(self.taps + 1, STREAK_TAPS)
            return after, events
        after.streak = min(self.streak + 1, LONGEST_STREAK) if self.taps < STREAK_TAPS else 0
        after.taps = 0
        points = TRIPLE_POINTS + STREAK_POINTS * after.streak
        after.score += points
        return after, events + [("scored", points, after.streak)]

    def _why_not(self, piece: int) -> str:
        holds = self.table.holds
        if not 0 <= piece < len(holds) or holds[piece] == GONE:
            return f"piece {piece} is not in the pile"
        return f"piece {piece} ({NAMES[self.table.kinds[piece]]}) is not free to take"

    def _roll(self, piece: int) -> tuple[FruitPosition, list[Event]]:
        if not self.can_roll or piece not in self.table.plate:
            raise IllegalMoveError("Roll needs a Roll left and a piece on the plate")
        table = self.table.copy()
        table.roll(piece)
        after = self._with(table)
        after.rolls -= 1
        return after, [("rolled", piece)]

    def _rotate(self, letters: str, line: list[int]) -> tuple[FruitPosition, list[Event]]:
        if not self.can_rotate:
            raise IllegalMoveError("Rotate needs a Rotate left and a level still in play")
        table = self.table.copy()
        kinds, fruit, dealt = bytearray(table.kinds), table.pile_fruit(), [ord(c) for c in letters]
        if sorted(dealt) != sorted([kinds[piece] for piece in fruit]):
            raise IllegalMoveError("Rotate must deal the very fruit that is in the pile")
        for piece, kind in zip(fruit, dealt):
            kinds[piece] = kind
        table.kinds = bytes(kinds)
        if any(type(piece) is not int for piece in line) or not table.wins_by(line):
            raise IllegalMoveError("Rotate must come with a line that wins its deal")
        after = self._with(table)
        after.rotates -= 1
        after.proof = line
        return after, [("rotated",)]

    def _with(self, table: Table) -> FruitPosition:
        after = FruitPosition(self.level, table)
        after.score, after.streak, after.taps = self.score, self.streak, self.taps
        after.rotates, after.rolls, after.proof = self.rotates, self.rolls, self.proof
        return after
