"""Turns a move's events into timed cues.

Every tap lands, merges and scores after the same delays, so a burst of taps plays out in order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cues import Cues
from .pieces import BOOT, IS_FRUIT

if TYPE_CHECKING:
    from ..puzzle import Event
    from .messages import FruitCue, Piece
    from .position import FruitPosition
    from .table import Table

SQUASH_MS = 70
FLIGHT_MS = 260
LANDED_MS = SQUASH_MS + FLIGHT_MS
MERGE_MS = 170
MERGED_MS = LANDED_MS + MERGE_MS
SLIDE_MS = 140
ROLL_MS = 480
SPIN_MS = 750
BUZZ_MS = 50
_STREAK_SEMITONES = (0, 2, 4, 5, 7)


def refusal(table: Table, piece: int) -> Cues:
    cues, kind = Cues(), table.kinds[piece]
    is_rock = not IS_FRUIT[kind] and kind != BOOT
    motion = "shudder" if is_rock else "wobble"
    cues.cues.append({"at": 0, "do": motion, "id": piece, "holders": table.holders(piece)})
    cues.sound(0, "thud" if is_rock else "nope")
    return cues


class MoveCues(Cues):
    def __init__(
        self,
        before: FruitPosition,
        events: list[Event],
        after: FruitPosition,
        pieces: list[Piece],
        turn: int,
    ) -> None:
        """`pieces` is where each id rests after the move. `turn` rises with every move shown."""
        super().__init__()
        self._before, self._after, self._pieces, self._turn = before, after, pieces, turn
        self._triple: list[int] = []
        self._landing: list[int] = []
        self._rock_sounded = False
        for event in events:
            getattr(self, "_on_" + event[0])(*event[1:])
        if after.status == "won":
            self.celebrate(self.busy_ms)
            self.last_until(self.busy_ms + 450)
        elif after.status == "lost":
            self.sound(self.busy_ms, "lose")
            self.last_until(self.busy_ms + 450)

    def _on_took(self, piece: int, plate: list[int]) -> None:
        self._landing, slot = plate, plate.index(piece)
        self._add(
            {
                "at": 0,
                "do": "fly",
                "id": piece,
                "slot": slot,
                "squash_ms": SQUASH_MS,
                "ms": FLIGHT_MS,
            }
        )
        self._arrange(0, plate)
        self.vibrate(0, BUZZ_MS)
        self.sound(0, "bloop", len(plate) - 1)  # the pitch rises as the plate fills
        self.sound(SQUASH_MS, "whoosh")
        self.sound(LANDED_MS, "boot" if self._after.table.kinds[piece] == BOOT else "land")
        self.last_until(LANDED_MS)

    def _on_triple(self, pieces: list[int]) -> None:
        self._triple = pieces
        self._arrange(MERGED_MS, self._after.table.plate)

    def _on_scored(self, points: int, streak: int) -> None:
        self._add(
            {
                "at": LANDED_MS,
                "do": "merge",
                "ids": self._triple,
                "slot": self._landing.index(self._triple[1]),
                "points": points,
                "streak": streak,
                "ms": MERGE_MS,
            }
        )
        self.sound(LANDED_MS, "triple", _STREAK_SEMITONES[streak])
        self.score(MERGED_MS, self._after.score)

    def _on_cracked(self, rock: int, left: int) -> None:
        self._add({"at": LANDED_MS, "do": "crack", "id": rock, "left": left})
        if not left and not self._rock_sounded:
            self._rock_sounded = True
            self.sound(LANDED_MS, "crumble")

    def _on_rolled(self, piece: int) -> None:
        if self._after.table.kinds[piece] == BOOT:
            self._add({"at": 0, "do": "toss", "id": piece, "ms": ROLL_MS})
            self.sound(0, "boot")
        else:
            self._add({"at": 0, "do": "roll", "piece": self._pieces[piece], "ms": ROLL_MS})
            self.sound(0, "roll")
            self.sound(ROLL_MS, "land")
        self._arrange(0, self._after.table.plate)
        self.vibrate(0, BUZZ_MS)
        self.last_until(ROLL_MS)

    def _on_rotated(self) -> None:
        fruit = self._after.table.pile_fruit()
        sources: dict[int, list[int]] = {}
        for piece in fruit:
            sources.setdefault(self._before.table.kinds[piece], []).append(piece)
        moves = [(piece, sources[self._after.table.kinds[piece]].pop()) for piece in fruit]
        self._add({"at": 0, "do": "spin", "moves": moves, "ms": SPIN_MS})
        self.sound(0, "spin")
        self.last_until(SPIN_MS)

    def _arrange(self, at: int, plate: list[int]) -> None:
        self._add({"at": at, "do": "arrange", "ids": plate, "turn": self._turn, "ms": SLIDE_MS})
        self.last_until(at + SLIDE_MS)

    def _add(self, cue: FruitCue) -> None:
        self.cues.append(cue)
