"""One puzzle in one page: opens levels, plays moves, and says what to show and to save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cues import Cues
from .playthrough import Playthrough
from .saves import Saves
from .text import puzzles as text

if TYPE_CHECKING:
    from typing import Literal

    from .bridge import Task
    from .checks import Data
    from .messages import Campaign, Choice, Dialog, Request, Show, View
    from .puzzle import Event, Level, Move, Position


def choices(*names: str) -> list[Choice]:
    return [{"name": name, "label": text.BUTTONS[name]} for name in names]


class Session:
    """A puzzle subclasses this and fills in the methods at the end."""

    game: str
    campaign: Campaign
    saves: Saves
    playthrough: Playthrough
    level: Level  # as published today; an attempt begun on an earlier edition keeps its own
    number: int

    def handle(self, request: Request) -> Task[None]:
        if request["do"] == "start":
            yield from self._start(request["campaign"], request["query"])
        elif request["do"] == "press":
            yield from self.press(request["piece"])
        elif request["do"] == "point":
            yield {"do": "speak", "text": self.describe_piece(request["piece"])}
        else:
            yield from self.button(request["name"])

    def button(self, name: str) -> Task[None]:
        if name == "undo" and self.playthrough.can_undo:
            self.playthrough.undo()
            cues = Cues()
            cues.sound(0, "undo")
            yield self.show("cut", cues, text.UNDONE + " " + self.describe_position())
            yield from self._save()
        elif name in ("restart", "retry"):
            yield self._begin(Playthrough(self.level))
            yield from self._save()
        elif name == "next" and self.playthrough.position.status == "won":
            yield from self._go_to(self._next_number())

    def play(self, move: Move) -> Task[None]:
        before = self.playthrough.position
        events = self.playthrough.play(move)
        spoken = self.describe_move(before, events) + " " + self.describe_position()
        yield self.show("follow", self.cues_for(before, events), spoken)
        yield from self._save()

    def show(self, how: Literal["open", "cut", "follow"], cues: Cues, spoken: str = "") -> Show:
        return {
            "do": "show",
            "how": how,
            "view": self._view(),
            "cues": cues.cues,
            "busy_ms": cues.busy_ms,
            "spoken": spoken,
        }

    def _start(self, campaign: Campaign, query: dict[str, str]) -> Task[None]:
        self.campaign = campaign
        self.saves = Saves(self.game, campaign["ids"])
        yield from self.saves.load_progress()
        number = self.saves.progress.resume_at(campaign["ids"])
        asked, count = query.get("level"), len(campaign["ids"])
        if asked is not None and asked.isdigit() and len(asked) < 9 and 1 <= int(asked) <= count:
            number = int(asked)
        elif asked is not None:
            yield {"do": "notify", "text": text.NO_SUCH_LEVEL.format(count=count)}
        yield from self._open(number)

    def _go_to(self, number: int) -> Task[None]:
        if (yield from self._open(number)):
            yield {"do": "address", "query": ""}
            yield from self._save()

    def _open(self, number: int) -> Task[bool]:
        level_id = self.campaign["ids"][number - 1]
        data = yield {"do": "fetch", "file": self.campaign["files"][number - 1], "id": level_id}
        if data is None:
            yield {"do": "notify", "text": text.LEVEL_NOT_LOADED}
            return False
        self.level, self.number = self.read_level(data), number
        attempt = yield from self.saves.load_attempt(level_id, self.read_level)
        yield self._begin(attempt or Playthrough(self.level))
        return True

    def _begin(self, playthrough: Playthrough) -> Show:
        self.playthrough = playthrough
        return self.show("open", Cues(), self.describe_position())

    def _next_number(self) -> int:
        return self.number % len(self.campaign["ids"]) + 1

    def _save(self) -> Task[None]:
        # The player may have moved on by the time that the frame is painted.
        playthrough, slot, progress = self.playthrough, self.level.id, self.saves.progress
        won = playthrough.position.status == "won"
        current = self.campaign["ids"][self._next_number() - 1] if won else slot
        changed = won or current != progress.current
        progress.current = current
        if won:
            progress.record(slot, playthrough.stars, playthrough.position.score)
        yield {"do": "painted"}
        if changed:
            yield from self.saves.save_progress()
        finished = playthrough.is_untouched or playthrough.position.status == "won"
        yield from self.saves.save_attempt(slot, None if finished else playthrough)

    def _view(self) -> View:
        playthrough = self.playthrough
        two, three = playthrough.level.stars
        return {
            "title": text.LEVEL.format(number=self.number),
            "level": self.number,
            "status": playthrough.position.status,
            "score": playthrough.position.score,
            "stars": playthrough.stars,
            "star_scores": [two // 2, two, three],
            "most_stars": playthrough.most_stars,
            "tip": self.tip(),
            "can_undo": playthrough.can_undo,
            "hint": None,
            "dialog": self.dialog(),
            "board": self.board_view(),
        }

    def dialog(self) -> Dialog | None:
        status = self.playthrough.position.status
        if status == "playing":
            return None
        if status == "lost":
            return self.losing_dialog()
        last = self.number == len(self.campaign["ids"])
        words = text.CAMPAIGN_DONE if last else text.PRAISE[self.playthrough.stars - 1]
        if self.playthrough.most_stars == 2 == self.playthrough.stars:
            words = text.THIRD_STAR
        return {"title": text.WON, "text": words, "choices": choices("next", "retry")}

    # What each puzzle provides.

    def read_level(self, data: Data) -> Level:
        raise NotImplementedError

    def press(self, piece: int) -> Task[None]:
        raise NotImplementedError

    def cues_for(self, before: Position, events: list[Event]) -> Cues:
        raise NotImplementedError

    def board_view(self) -> object:
        raise NotImplementedError

    def tip(self) -> str:
        raise NotImplementedError

    def losing_dialog(self) -> Dialog:
        raise NotImplementedError

    def describe_piece(self, piece: int) -> str:
        raise NotImplementedError

    def describe_move(self, before: Position, events: list[Event]) -> str:
        raise NotImplementedError

    def describe_position(self) -> str:
        raise NotImplementedError
