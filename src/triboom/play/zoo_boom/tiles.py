"""Gives each tile an id that it keeps as it moves, so that the page can animate it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..puzzle import Event


class Tiles:
    def __init__(self, ids: list[int], next_id: int) -> None:
        self.ids = ids  # by cell; meaningless where the cell is empty
        self._next_id = next_id

    def copy(self) -> Tiles:
        return Tiles(list(self.ids), self._next_id)

    def follow(self, event: Event) -> None:
        name = event[0]
        if name in ("fell", "slid", "shuffled"):
            before = list(self.ids)
            for source, destination in event[1]:
                self.ids[destination] = before[source]
        if name == "fell":
            for cell, _ in event[2]:
                self._add(cell)
        elif name == "made":
            self._add(event[1])

    def _add(self, cell: int) -> None:
        self.ids[cell] = self._next_id
        self._next_id += 1
