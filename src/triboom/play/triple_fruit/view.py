"""What the player sees of a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .layout import Layout
from .pieces import NAMES
from .table import GONE

if TYPE_CHECKING:
    from .level import FruitLevel
    from .messages import Board, Piece
    from .position import FruitPosition
    from .table import Table

# With one right on top and this many over it in all, no more than a sliver of a piece shows.
_BURIED_UNDER = 4


class Viewer:
    """Keeps what seldom changes in one level's views, so that a press makes little anew."""

    def __init__(self, level: FruitLevel) -> None:
        self.level = level
        self._layout = Layout(level)
        self._layers = 1 + max([place[2] for place in self._layout.places])
        self._made_for: object = None
        self._pieces: list[Piece] = []

    def pieces(self, table: Table) -> list[Piece]:
        """By id, whether or not it is still in the pile."""
        if self._made_for != (table.kinds, table.rolled):
            self._made_for = (table.kinds, table.rolled)
            places = self._layout.places[:]
            for piece, spot in zip(table.rolled, self._layout.spots):
                if piece is not None:
                    places[piece] = spot
            self._pieces = [
                (piece, NAMES[kind]) + places[piece] for piece, kind in enumerate(table.kinds)
            ]
        return self._pieces

    def board(self, position: FruitPosition, prompt: str) -> Board:
        table, holds = position.table, position.table.holds
        pieces = [piece for piece in self.pieces(table) if holds[piece[0]] != GONE]
        loads = table.heap.loads([piece[0] for piece in pieces if piece[0] not in table.rolled])
        return {
            "bounds": self._layout.bounds,
            "layers": self._layers,
            "pieces": pieces,
            "free": sorted(table.free),
            "covered": [piece for piece, _, _ in loads],
            "loads": [load for _, load, _ in loads],
            "buried": [piece for piece, load, on_top in loads if on_top and load >= _BURIED_UNDER],
            "cracks": table.cracks,
            "plate": [(piece, NAMES[kind]) for piece, kind in zip(table.plate, table.held)],
            "rotates": position.rotates,
            "rolls": position.rolls,
            "can_rotate": position.can_rotate,
            "can_roll": position.can_roll,
            "prompt": prompt,
        }
