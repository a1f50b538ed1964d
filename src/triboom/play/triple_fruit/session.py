"""Triple Fruit in a page: what a press means, what is shown, and what is said."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..bridge import Tasks
from ..cues import Cues
from ..session import Session, choices
from ..text import triple_fruit as text
from . import speech
from .cues import MoveCues, refusal
from .level import FruitLevel
from .pieces import BOOT
from .table import GONE
from .view import Viewer

if TYPE_CHECKING:
    from ..bridge import Task
    from ..checks import Data
    from ..messages import Dialog
    from ..puzzle import Event, Move, Position
    from .messages import Board
    from .position import FruitPosition


class FruitSession(Session):
    game = FruitLevel.game
    chapters = text.CHAPTERS

    def __init__(self) -> None:
        super().__init__()
        self._viewer: Viewer | None = None
        self._choosing_in: Position | None = None  # so that leaving the position ends the choice
        self._turn = 0

    @property
    def position(self) -> FruitPosition:
        return cast("FruitPosition", self.playthrough.position)

    @property
    def is_choosing(self) -> bool:
        """Whether Roll is waiting for a piece of the plate."""
        return self._choosing_in is self.position

    @property
    def viewer(self) -> Viewer:
        if self._viewer is None or self._viewer.level is not self.position.level:
            self._viewer = Viewer(self.position.level)
        return self._viewer

    def read_level(self, data: Data) -> FruitLevel:
        return FruitLevel(data)

    def press(self, piece: int) -> Task[None]:
        table = self.position.table
        if self.is_choosing and piece in table.plate:
            self._choosing_in = None
            yield from self.play(["roll", piece])
        elif self.is_choosing:
            yield from self._stop_choosing()
        elif self.position.status != "playing":
            return
        elif piece in table.free:
            yield from self.play(piece)
        elif 0 <= piece < len(table.holds) and table.holds[piece] != GONE:
            yield self.show("follow", refusal(table, piece), speech.refusal(table, piece))

    def button(self, name: str) -> Task[None]:
        if self.is_choosing:
            yield from self._stop_choosing()
        elif name == "roll":
            yield from self._start_choosing()
        if name == "rotate":
            yield from self._rotate()
        elif name not in ("roll", "cancel"):
            yield from super().button(name)

    def _start_choosing(self) -> Task[None]:
        if self.position.can_roll:
            self._choosing_in = self.position
            yield self.show("follow", Cues(), text.CHOOSE)
            yield {"do": "advise", "text": ""}  # which would lie over the prompt
        elif self.position.status != "won":
            yield from self._refuse(text.NOTHING_TO_ROLL if self.position.rolls else text.NO_ROLLS)

    def _stop_choosing(self) -> Task[None]:
        self._choosing_in = None
        yield self.show("follow", Cues(), text.ROLL_CANCELLED)

    def _rotate(self) -> Task[None]:
        position = self.position
        if position.status != "playing":
            return
        if not position.can_rotate:
            yield from self._refuse(text.NO_ROTATES)
            return
        job = {"do": "rotate", "level": position.level.data, "position": position.dump()}
        result = yield {"do": "think", "job": job}
        if self.position is not position:
            return
        if result is None:
            yield from self._refuse(text.ROTATE_FAILED)
        elif result["move"] is None:
            yield from self._refuse(text.TRY_ROLL if position.rolls else text.TRY_UNDO)
        else:
            self._choosing_in = None
            yield from self.play(result["move"])

    def _refuse(self, reason: str) -> Task[None]:
        cues = Cues()
        cues.sound(0, "nope")
        yield self.show("follow", cues)
        yield {"do": "advise", "text": reason}

    def piece_for(self, move: Move) -> int:
        return int(move)

    def cues_for(self, before: Position, events: list[Event]) -> Cues:
        self._turn += 1
        pieces = self.viewer.pieces(self.position.table)
        return MoveCues(cast("FruitPosition", before), events, self.position, pieces, self._turn)

    def board_view(self) -> Board:
        return self.viewer.board(self.position, text.CHOOSE if self.is_choosing else "")

    def tip(self, advice: str) -> str:
        return advice or text.USUAL_TIP

    def dialog(self) -> Dialog | None:
        return None if self.is_choosing else super().dialog()

    def losing_dialog(self) -> Dialog:
        position = self.position
        fruit = [kind for kind in position.table.held if kind != BOOT]
        if not position.can_roll:
            words, offer = text.UNDO_HELP, choices("retry", "undo")
        elif len(set(fruit)) < len(fruit):
            words, offer = text.ROLL_HELP, choices("roll", "undo", "retry")
        elif position.rolls > 1:
            words, offer = text.ONE_ROLL_TOO_FEW, choices("roll", "undo", "retry")
        else:
            words, offer = text.ONE_ROLL_TOO_FEW, choices("retry", "undo", "roll")
        return {"title": text.PLATE_FULL, "text": words, "choices": offer}

    def describe_piece(self, piece: int) -> str:
        return speech.piece(self.position.table, piece)

    def describe_move(self, before: Position, events: list[Event]) -> str:
        return speech.move(self.position.table, events)

    def describe_position(self) -> str:
        return speech.position(self.position)


def create() -> Tasks:
    return Tasks(FruitSession().handle)
