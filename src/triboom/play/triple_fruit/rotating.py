"""Finds Rotate's new deal."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ..rng import seeded
from .dealing import deal

if TYPE_CHECKING:
    from ..puzzle import Move
    from ..search import Search
    from .position import FruitPosition

_TANGLE = 3  # a power-up should leave the pile easier than it was


def rotation(position: FruitPosition) -> Search[Move | None]:
    """A Rotate move. It follows from the position, so undoing it and asking again gains nothing."""
    table = position.table.copy()
    table.free.sort()
    fruit = table.pile_fruit()
    rng = seeded(crc32(bytes(table.kinds) + bytes(table.holds)) + position.rotates)
    dealt = yield from deal(table, [table.kinds[piece] for piece in fruit], _TANGLE, rng)
    if dealt is None:
        return None
    kinds, line = dealt
    return ["rotate", "".join([chr(kinds[piece]) for piece in fruit]), line]
