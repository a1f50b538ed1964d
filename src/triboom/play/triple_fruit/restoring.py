"""Reads a dumped position, refusing any that would break a rule's assumptions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import checks
from ..errors import BadDataError
from .pieces import BOOT, FRUIT, IS_FRUIT, ROCK, odd_kind
from .position import LONGEST_STREAK, STREAK_TAPS, FruitPosition
from .table import GONE, SLOTS, lay_table

if TYPE_CHECKING:
    from ..checks import Data
    from .level import FruitLevel
    from .table import Table


def restore(level: FruitLevel, dump: Data) -> FruitPosition:
    kinds = _read_kinds(level, dump.get("kinds"))
    lying = sorted(_read_pieces(dump.get("pile"), "pile", len(kinds), len(kinds)))
    _check_pile(level, kinds, lying)
    table = lay_table(level.heap, kinds, lying, level.rolls)
    _read_rolled(table, dump.get("rolled"))
    _read_plate(table, dump.get("plate"))
    _read_cracks(table, dump.get("cracks"))
    position = FruitPosition(level, table)
    position.score = checks.whole(dump.get("score"), "score")
    position.streak = checks.whole(dump.get("streak"), "streak", 0, LONGEST_STREAK)
    position.taps = checks.whole(dump.get("taps"), "taps", 0, STREAK_TAPS)
    position.rotates = checks.whole(dump.get("rotates"), "rotates", 0, level.rotates)
    position.rolls = checks.whole(dump.get("rolls"), "rolls", 0, table.rolled.count(None))
    position.proof = _read_pieces(dump.get("proof"), "proof", len(kinds), len(kinds))
    return position


def _read_kinds(level: FruitLevel, value: object) -> bytes:
    opening = level.start().table.kinds
    kinds, fruit = checks.string(value, "kinds", len(opening)).encode(), list(FRUIT)
    if len(kinds) != len(opening) or not all(
        kind in fruit if IS_FRUIT[first] else kind == first for kind, first in zip(kinds, opening)
    ):
        raise BadDataError("kinds", "do not fit the level")
    return kinds


def _read_pieces(value: object, key: str, most: int, count: int) -> list[int]:
    pieces = [checks.whole(piece, key, 0, count - 1) for piece in checks.items(value, key, most)]
    if len(set(pieces)) < len(pieces):
        raise BadDataError(key, "has a piece twice")
    return pieces


def _check_pile(level: FruitLevel, kinds: bytes, lying: list[int]) -> None:
    present = set(lying)
    needed = [lower for piece in lying for lower in level.heap.under[piece]]
    needed += [piece for piece, kind in enumerate(kinds) if kind == ROCK]
    if not all(piece in present for piece in needed):
        raise BadDataError("pile", "lacks a piece that could not have been taken")


def _read_rolled(table: Table, value: object) -> None:
    spots = len(table.rolled)
    for spot, piece in enumerate(checks.items(value, "rolled", spots, spots)):
        if piece is not None:
            checks.whole(piece, "rolled", 0, len(table.kinds) - 1)
            if table.holds[piece] != GONE or not IS_FRUIT[table.kinds[piece]]:
                raise BadDataError("rolled", "must hold fruit that had left the pile")
            table.put_on_spot(piece, spot)


def _read_plate(table: Table, value: object) -> None:
    table.plate = _read_pieces(value, "plate", SLOTS, len(table.kinds))
    held = table.held = [table.kinds[piece] for piece in table.plate]
    for slot, kind in enumerate(held):
        fits = kind == BOOT or (IS_FRUIT[kind] and held.count(kind) < 3)
        beside_its_kind = held.index(kind) == slot or held[slot - 1] == kind
        if table.holds[table.plate[slot]] != GONE or not fits or not beside_its_kind:
            raise BadDataError("plate", "could not have come from play")
    if odd_kind(held + [table.kinds[piece] for piece in table.pile()]) is not None:
        raise BadDataError("plate", "leaves a fruit that does not come in threes")


def _read_cracks(table: Table, value: object) -> None:
    lefts = checks.items(value, "cracks", len(table.cracks), len(table.cracks))
    table.cracks = [
        (rock, checks.whole(left, "cracks", 1, strength))
        for (rock, strength), left in zip(table.cracks, lefts)
    ]
    if table.cracks and table.fruit_left and not table.has_free_fruit():
        raise BadDataError("cracks", "would have crumbled, with no fruit free")
