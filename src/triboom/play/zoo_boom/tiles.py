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
        name, ids = event[0], self.ids
        if name in ("fell", "slid", "shuffled"):
            before = list(ids)
            for source, destination in event[1]:
                ids[destination] = before[source]
        if name == "fell":
            for new_id, (cell, _) in enumerate(event[2], self._next_id):
                ids[cell] = new_id
            self._next_id += len(event[2])
        elif name == "made":
            ids[event[1]] = self._next_id
            self._next_id += 1
