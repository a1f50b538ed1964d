"""One puzzle in one page: plays moves, and says what to show and to save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import checks
from .backup import export_backup, import_backup
from .cues import Cues
from .hints import Hints
from .links import write_link
from .playthrough import Playthrough
from .praise import praise
from .progress import DAILY
from .saves import Saves
from .shelf import CHAPTER_LENGTH, Shelf
from .text import puzzles as text
from .unanswered import unanswered_move

if TYPE_CHECKING:
    from typing import Literal

    from .bridge import Task
    from .checks import Data
    from .messages import Choice, Dialog, Request, Show, Start, View
    from .puzzle import Event, Level, Move, Position
    from .shelf import Entry

_WORTH_KEEPING = 5  # moves


def choices(*names: str) -> list[Choice]:
    return [{"name": name, "label": text.BUTTONS[name]} for name in names]


class Session:
    """A puzzle subclasses this and fills in the methods at the end."""

    game: str
    chapters: tuple[str, ...]
    saves: Saves
    shelf: Shelf
    entry: Entry
    playthrough: Playthrough  # one begun on an earlier edition of the level keeps its own
    hints: Hints
    _restarted: Playthrough | None = None  # what Undo brings back, until the next move
    _journeys = 0
    _has_explained_help = False

    def handle(self, request: Request) -> Task[None]:
        if request["do"] == "start":
            yield from self._start(request)
        elif request["do"] == "press":
            yield from self.press(request["piece"])
        elif request["do"] == "point":
            yield {"do": "speak", "text": self.describe_piece(request["piece"])}
        else:
            yield from self.button(request["name"])

    def button(self, name: str) -> Task[None]:
        status = self.playthrough.position.status
        if name == "undo" and self.playthrough.can_undo:
            yield from self._undo()
        elif name == "undo" and self._restarted:
            yield from self._take_back_restart(self._restarted)
        elif name == "hint" and status == "playing":
            yield from self._hint()
        elif name in ("restart", "retry"):
            yield from self._restart()
        elif name == "next" and status == "won":
            yield from self._go_to(self.shelf.numbered(self.shelf.number_after(self.entry)))
        elif name.startswith("level-"):
            yield from self._go_to(self.shelf.numbered(checks.number_in(name[len("level-") :])))
        elif name == "daily":
            yield from self._go_to(self.shelf.daily())
        elif name == "map":
            yield from self.saves.load_progress()
            yield self.shelf.level_map(self.entry, (yield {"do": "today"}), self.chapters)
        elif name == "share":
            yield from self._share()
        elif name == "export":
            yield from export_backup(self.saves)
        elif name == "import" and (yield from import_backup(self.saves)):
            yield from self._catch_up()

    def play(self, move: Move) -> Task[None]:
        before = self.playthrough.position
        events = self.playthrough.play(move)
        yield from self._forget_restart()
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

    def _start(self, request: Start) -> Task[None]:
        self.saves = Saves(self.game, request["campaign"]["ids"])
        self.shelf = Shelf(request["campaign"], self.saves.progress, self.read_level)
        yield from self.saves.load_progress()
        entry = yield from self.shelf.asked_for(request["query"])
        if not entry:
            return
        yield from self._open(entry)
        move = request["unanswered"] and unanswered_move(request["unanswered"], self.board_view())
        if move:
            yield from self.handle(move)
            yield self._begin(self.playthrough)

    def _undo(self) -> Task[None]:
        most_stars = self.playthrough.most_stars
        self.playthrough.undo()
        cues = Cues()
        cues.sound(0, "undo")
        yield self.show("cut", cues, text.UNDONE + " " + self.describe_position())
        yield from self._explain_help(most_stars)
        yield from self._save()

    def _restart(self) -> Task[None]:
        """In mid-level it may be a slip of the thumb."""
        earlier = self.playthrough
        if earlier.moves and earlier.position.status == "playing":
            self._restarted = earlier
        yield self._begin(Playthrough(self.entry.level))
        if self._restarted is earlier and len(earlier.moves) >= _WORTH_KEEPING:
            yield {"do": "advise", "text": text.RESTARTED}
        yield from self._save()

    def _take_back_restart(self, earlier: Playthrough) -> Task[None]:
        earlier.assisted = earlier.assisted or self.playthrough.assisted
        yield from self._forget_restart()
        yield self._begin(earlier)
        yield from self._save()

    def _forget_restart(self) -> Task[None]:
        earlier, self._restarted = self._restarted, None
        if earlier and len(earlier.moves) >= _WORTH_KEEPING:
            yield {"do": "advise", "text": ""}

    def _hint(self) -> Task[None]:
        hints, position = self.hints, self.playthrough.position
        advice = yield from hints.ask(self.playthrough.level, position)
        if hints is not self.hints or position is not self.playthrough.position:
            return  # the player moved on while the worker thought
        move, most_stars = hints.move_in(position), self.playthrough.most_stars
        if move is not None:
            self.playthrough.assisted = True
            cues = Cues()
            cues.sound(0, "hint")
            piece = self.describe_piece(self.piece_for(move))
            yield self.show("follow", cues, text.HINT.format(piece=piece))
        if advice:
            yield {"do": "advise", "text": advice}
        else:
            yield from self._explain_help(most_stars)
        yield from self._save()

    def _explain_help(self, most_stars_before: int) -> Task[None]:
        """Once in a visit, as the third star goes out of reach."""
        if self.playthrough.most_stars < most_stars_before and not self._has_explained_help:
            self._has_explained_help = True
            yield {"do": "advise", "text": text.HELP_IS_FREE}

    def _share(self) -> Task[None]:
        score = self.saves.progress.score(self.entry.slot)
        words = text.CHALLENGE.format(score=score) if score else text.INVITATION
        yield {"do": "share", "link": "#play=" + write_link(self.entry.level, score), "text": words}

    def _catch_up(self) -> Task[None]:
        """After an import, leaves a level that has not been touched for the one now current."""
        number = self.saves.progress.resume_at(self.shelf.ids)
        if self.playthrough.is_untouched and self.entry.number not in (None, number):
            yield from self._go_to(self.shelf.numbered(number))

    def _go_to(self, finding: Task[Entry | None]) -> Task[None]:
        self._journeys = journey = self._journeys + 1
        entry = yield from finding
        if entry and journey == self._journeys:  # a later choice wins, however quick this one was
            yield from self._open(entry)
            query = "" if entry.number else "?daily=" + entry.slot[len(DAILY) :]
            yield from self._save()
            if journey == self._journeys:
                yield {"do": "address", "query": query}

    def _open(self, entry: Entry) -> Task[None]:
        attempt = yield from self.saves.load_attempt(entry.slot, self.read_level)
        self.entry, self._restarted = entry, None
        yield self._begin(attempt or Playthrough(entry.level))

    def _begin(self, playthrough: Playthrough) -> Show:
        self.playthrough, self.hints = playthrough, Hints()
        return self.show("open", Cues(), self.entry.title + ". " + self.describe_position())

    def _save(self) -> Task[None]:
        playthrough, entry, progress = self.playthrough, self.entry, self.saves.progress
        won, was_at = playthrough.position.status == "won", progress.current
        if entry.number:
            number = self.shelf.number_after(entry) if won else entry.number
            progress.current = self.shelf.ids[number - 1]
        if won:
            progress.record(entry.slot, playthrough.stars, playthrough.position.score)
        changed = won or progress.current != was_at
        yield from self.saves.save_attempt(entry.slot, playthrough, self.read_level, changed)

    def _view(self) -> View:
        playthrough, position = self.playthrough, self.playthrough.position
        two, three = playthrough.level.stars
        hinted, doubt = self.hints.move_in(position), self.hints.doubt(position)
        return {
            "title": self.entry.title,
            "level": self.entry.number,
            "chapter": ((self.entry.number or 1) - 1) // CHAPTER_LENGTH,
            "status": position.status,
            "score": position.score,
            "score_label": text.TO_BEAT.format(score=self.entry.to_beat)
            if self.entry.to_beat
            else text.SCORE_LABEL,
            "stars": playthrough.stars,
            "star_scores": [two // 2, two, three],
            "most_stars": playthrough.most_stars,
            "tip": self.tip(doubt or playthrough.level.tip),
            "can_undo": playthrough.can_undo or self._restarted is not None,
            "urge_undo": playthrough.can_undo and bool(doubt),
            "hint": None if hinted is None else self.piece_for(hinted),
            "dialog": self.dialog(),
            "board": self.board_view(),
        }

    def dialog(self) -> Dialog | None:
        status = self.playthrough.position.status
        if status == "won":
            is_last = self.entry.number == len(self.shelf.ids)
            words = praise(self.playthrough, self.entry.to_beat, is_last)
            return {"title": text.WON, "text": words, "choices": choices("next", "retry")}
        return self.losing_dialog() if status == "lost" else None

    # What each puzzle provides.

    def read_level(self, data: Data) -> Level:
        raise NotImplementedError

    def press(self, piece: int) -> Task[None]:
        raise NotImplementedError

    def piece_for(self, move: Move) -> int:
        """The piece to press for a move that a search found."""
        raise NotImplementedError

    def cues_for(self, before: Position, events: list[Event]) -> Cues:
        raise NotImplementedError

    def board_view(self) -> object:
        raise NotImplementedError

    def tip(self, advice: str) -> str:
        """`advice` may be empty."""
        raise NotImplementedError

    def losing_dialog(self) -> Dialog:
        raise NotImplementedError

    def describe_piece(self, piece: int) -> str:
        raise NotImplementedError

    def describe_move(self, before: Position, events: list[Event]) -> str:
        raise NotImplementedError

    def describe_position(self) -> str:
        raise NotImplementedError
