"""Checks a Triple Fruit level, and deals its pile if the file leaves that to the seed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import checks
from ..errors import BadDataError
from ..puzzle import SHARED_KEYS, Level
from ..rng import seeded
from ..search import finish
from .dealing import LEAST_TANGLE, MOST_TANGLE, deal, supply_of
from .heap import Heap
from .picture import Picture
from .pieces import BOOT, FRUIT, FRUIT_NAMES, IS_FRUIT, NAMES, ROCK, UNDEALT, odd_kind
from .position import STREAK_POINTS, TRIPLE_POINTS, FruitPosition
from .restoring import restore
from .table import lay_table

if TYPE_CHECKING:
    from ..checks import Data
    from .table import Table

MOST_BOOTS = 4  # a fifth would leave no room for a triple
MOST_POWER_UPS = 5
_KEYS = SHARED_KEYS + ("rotates", "rolls", "kinds", "tangle", "pile")


class FruitLevel(Level):
    game = "triple-fruit"
    rules_version = 1

    def __init__(self, given: Data) -> None:
        checks.table(given, "", _KEYS)
        self.picture = Picture(given.get("pile"))
        self.heap = Heap(self.picture.sites)
        self.rotates = checks.whole(given.get("rotates", 2), "rotates", 0, MOST_POWER_UPS)
        self.rolls = checks.whole(given.get("rolls", 2), "rolls", 0, MOST_POWER_UPS)
        kinds = self.picture.kinds
        table = lay_table(self.heap, kinds, list(range(len(kinds))), self.rolls)
        self._check_pile(table)
        undealt = UNDEALT in list(kinds)
        own: Data = {"rotates": self.rotates, "rolls": self.rolls}
        own.update(_read_deal(given, table.fruit_left) if undealt else _refuse_deal(given))
        own["pile"] = str(self.picture)
        triples = table.fruit_left // 3
        usual_stars = [triples * (TRIPLE_POINTS + STREAK_POINTS * n // 2) for n in (1, 3)]
        super().__init__(given, own, usual_stars)
        if undealt:
            self._deal(table)
        self._opening = FruitPosition(self, table)

    def start(self) -> FruitPosition:
        return self._opening

    def restore(self, dump: Data) -> FruitPosition:
        return restore(self, dump)

    def written_out(self, stars: list[int]) -> Data:
        """The level's data with these stars and every fruit named, so that it needs no dealing."""
        data = {key: self.data[key] for key in self.data if key not in ("kinds", "tangle")}
        data["pile"] = self.picture.showing(bytes(self._opening.table.kinds))
        data["stars"] = stars
        return data

    def _check_pile(self, table: Table) -> None:
        kinds, fruit = list(table.kinds), table.fruit_left
        if not fruit:
            raise BadDataError("pile", "has no fruit")
        if 0 < kinds.count(UNDEALT) < fruit:
            raise BadDataError("pile", "mixes '?' with fruit letters; use one or the other")
        odd = odd_kind(kinds)
        if odd is not None:
            cause = f"has {kinds.count(odd)} of {chr(odd)} ({NAMES[odd]}), not a multiple of three"
            raise BadDataError("pile", cause)
        if fruit % 3:
            raise BadDataError("pile", f"has {fruit} fruit, not a multiple of three")
        if kinds.count(BOOT) > MOST_BOOTS:
            raise BadDataError("pile", f"has {kinds.count(BOOT)} boots; the most is {MOST_BOOTS}")
        for piece, kind in enumerate(kinds):
            if kind == ROCK and any(kinds[lower] != ROCK for lower in self.heap.under[piece]):
                cause = "has a plain rock on top of a piece, which could never be reached"
                raise BadDataError("pile", cause, self.picture.rows[piece])
        if not any(IS_FRUIT[kinds[piece]] for piece in table.free):
            raise BadDataError("pile", "has no free fruit at the start")

    def _deal(self, table: Table) -> None:
        kinds = bytes([FRUIT[FRUIT_NAMES.index(name)] for name in self.data["kinds"]])
        supply = supply_of(kinds, table.fruit_left)
        dealt = finish(deal(table, supply, self.data["tangle"], seeded(self.seed)))
        if dealt is None:
            raise BadDataError("pile", "could not be dealt around its boots; try fewer of them")
        table.kinds = dealt[0]
        self.solution = self.data["solution"] = self.solution or dealt[1]


def _read_deal(given: Data, fruit: int) -> Data:
    usual = min(4, fruit // 3)
    kinds = given.get("kinds", usual)
    if not isinstance(kinds, list):
        kinds = list(FRUIT_NAMES[: checks.whole(kinds, "kinds", 1, len(FRUIT_NAMES))])
    kinds = checks.names(kinds, "kinds", FRUIT_NAMES, 1)
    if 3 * len(kinds) > fruit:
        raise BadDataError("kinds", f"needs {3 * len(kinds)} fruit, but the pile has {fruit}")
    tangle = checks.whole(given.get("tangle", 4), "tangle", LEAST_TANGLE, MOST_TANGLE)
    return {"kinds": kinds, "tangle": tangle}


def _refuse_deal(given: Data) -> Data:
    for key in ("kinds", "tangle"):
        if key in given:
            raise BadDataError(key, "is for a pile drawn with '?'; this one names every fruit")
    return {}
