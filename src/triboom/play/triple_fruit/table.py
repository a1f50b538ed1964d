"""The pile and the plate, and what taking a piece does to them.

A table changes in place, so that dealing and searching are quick. Events:

    ("took", piece, plate)    the plate as the piece lands, before any triple leaves it
    ("triple", pieces)
    ("cracked", rock, left)   with none left, it crumbles
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .pieces import BOOT, IS_FRUIT, STRENGTH

if TYPE_CHECKING:
    from ..puzzle import Event
    from .heap import Heap

SLOTS = 7
GONE = 255


class Table:
    def __init__(self, heap: Heap, kinds: bytes | bytearray, holds: bytearray) -> None:
        self.heap = heap
        self.kinds = kinds
        self.holds = holds  # for each piece, how many lie directly on it, or GONE
        self.free: list[int] = []  # the fruit and boots that can be taken
        self.cracks: list[tuple[int, int]] = []  # each uncovered cracked rock, and triples left
        self.plate: list[int] = []
        self.held: list[int] = []  # the kinds of `plate`
        self.rolled: list[int | None] = []  # what lies on each of the spots kept for Roll
        self.fruit_left = 0  # in the pile

    def copy(self) -> Table:
        table = Table(self.heap, self.kinds, bytearray(self.holds))
        table.free, table.plate, table.held = self.free[:], self.plate[:], self.held[:]
        table.cracks, table.rolled, table.fruit_left = self.cracks, self.rolled, self.fruit_left
        return table

    @property
    def is_full(self) -> bool:
        return len(self.plate) == SLOTS

    @property
    def is_cleared(self) -> bool:
        # Kinds come in threes, so the pile's last fruit takes the plate's last with it.
        return self.fruit_left == 0

    def pile(self) -> list[int]:
        return [piece for piece, holds in enumerate(self.holds) if holds != GONE]

    def pile_fruit(self) -> list[int]:
        return [piece for piece in self.pile() if IS_FRUIT[self.kinds[piece]]]

    def holders(self, piece: int) -> list[int]:
        """The pieces that cover one in the pile."""
        over = [] if piece in self.rolled else self.heap.over(piece)
        return [other for other in over if self.holds[other] != GONE and other not in self.rolled]

    def has_free_fruit(self) -> bool:
        for piece in self.free:  # noqa: SIM110 (a generator costs MicroPython far more)
            if self.kinds[piece] != BOOT:
                return True
        return False

    def take(self, piece: int) -> list[Event]:
        """Moves a free piece to a plate that is not full."""
        kind, plate, held, uncovered = self.kinds[piece], self.plate, self.held, self.cracks
        self.free.remove(piece)
        if piece in self.rolled:
            self.rolled = [None if other == piece else other for other in self.rolled]
            self.holds[piece] = GONE
        else:
            self._lift(piece)
        alike = held.count(kind)
        slot = held.index(kind) + alike if alike else len(held)
        plate.insert(slot, piece)
        held.insert(slot, kind)
        events: list[Event] = [("took", piece, plate[:])]
        if kind != BOOT:
            self.fruit_left -= 1
            if alike == 2:
                events.append(("triple", plate[slot - 2 : slot + 1]))
                del plate[slot - 2 : slot + 1], held[slot - 2 : slot + 1]
                for rock, left in uncovered:
                    events.append(self._crack(rock, left - 1))
        while self.cracks and self.fruit_left and not self.has_free_fruit():
            events.append(self._crack(self.cracks[-1][0], 0))
        return events

    def wins_by(self, line: list[int]) -> bool:
        table = self.copy()
        for piece in line:
            if table.is_full or table.is_cleared or piece not in table.free:
                return False
            table.take(piece)
        return table.is_cleared

    def roll(self, piece: int) -> None:
        """Puts a fruit from the plate on the first empty spot, or throws a boot away."""
        slot = self.plate.index(piece)
        del self.plate[slot]
        if self.held.pop(slot) != BOOT:
            self.put_on_spot(piece, self.rolled.index(None))

    def put_on_spot(self, piece: int, spot: int) -> None:
        self.rolled = self.rolled[:spot] + [piece] + self.rolled[spot + 1 :]
        self.holds[piece] = 0
        self.free.append(piece)
        self.fruit_left += 1

    def uncover(self, piece: int) -> None:
        kind = self.kinds[piece]
        if IS_FRUIT[kind] or kind == BOOT:
            self.free.append(piece)
        elif kind in STRENGTH:
            self.cracks = sorted(self.cracks + [(piece, STRENGTH[kind])])

    def _lift(self, piece: int) -> None:
        holds = self.holds
        holds[piece] = GONE
        for lower in self.heap.under[piece]:
            holds[lower] -= 1
            if not holds[lower]:
                self.uncover(lower)

    def _crack(self, rock: int, left: int) -> Event:
        others = [crack for crack in self.cracks if crack[0] != rock]
        self.cracks = sorted(others + [(rock, left)]) if left else others
        if not left:
            self._lift(rock)
        return ("cracked", rock, left)


def lay_table(heap: Heap, kinds: bytes, lying: list[int], spots: int) -> Table:
    """An empty plate, and the pieces of `lying` where the level put them."""
    holds = bytearray(bytes([GONE]) * len(kinds))
    for piece in lying:
        holds[piece] = 0
        for lower in heap.under[piece]:
            holds[lower] += 1
    table = Table(heap, kinds, holds)
    table.rolled = [None] * spots
    for piece in lying:
        table.fruit_left += IS_FRUIT[kinds[piece]]
        if not holds[piece]:
            table.uncover(piece)
    return table
