"""What a screen reader says."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..text import puzzles as shared_text
from ..text import triple_fruit as text
from .pieces import BOOT, NAMES, ROCK, STRENGTH
from .table import GONE, SLOTS

if TYPE_CHECKING:
    from ..puzzle import Event
    from .position import FruitPosition
    from .table import Table


def piece(table: Table, which: int) -> str:
    if which in table.plate:
        return text.ON_PLATE.format(piece=_name(table, which), slot=table.plate.index(which) + 1)
    if not 0 <= which < len(table.holds) or table.holds[which] == GONE:
        return ""
    name, left = _name(table, which), dict(table.cracks).get(which)
    if table.holds[which]:
        return text.COVERED.format(piece=name, holders=_names(table, table.holders(which)))
    if left:
        return text.CRUMBLES_AFTER.format(count=left)
    if which not in table.free:
        return name
    alike = [table.kinds[other] for other in table.free].count(table.kinds[which])
    return text.FREE.format(piece=name, free=alike, held=table.held.count(table.kinds[which]))


def refusal(table: Table, which: int) -> str:
    return text.ROCK_STAYS if table.kinds[which] == ROCK else piece(table, which) + "."


def move(table: Table, events: list[Event]) -> str:
    sentences = []
    for event in events:
        if event[0] == "took":
            sentences.append(text.TOOK.format(piece=_name(table, event[1])))
        elif event[0] == "scored":
            sentences.append(text.TRIPLE.format(points=event[1]))
        elif event[0] == "cracked" and not event[2]:
            sentences.append(text.CRUMBLED)
        elif event[0] == "rolled":
            words = text.TOSSED if table.kinds[event[1]] == BOOT else text.ROLLED
            sentences.append(words.format(piece=_name(table, event[1])))
        elif event[0] == "rotated":
            sentences.append(text.ROTATED)
    return " ".join(sentences)


def position(now: FruitPosition) -> str:
    table = now.table
    plate = text.PLATE.format(pieces=_names(table, table.plate), room=SLOTS - len(table.plate))
    return " ".join(
        [
            plate if table.plate else text.PLATE_EMPTY,
            text.FRUIT_LEFT.format(count=table.fruit_left),
            shared_text.SCORE.format(score=now.score),
        ]
    )


def _name(table: Table, which: int) -> str:
    kind = table.kinds[which]
    return text.CRACKED_ROCK if kind in STRENGTH else NAMES[kind]


def _names(table: Table, pieces: list[int]) -> str:
    return ", ".join([_name(table, which) for which in pieces])
