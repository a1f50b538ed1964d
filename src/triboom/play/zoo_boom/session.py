"""Zoo Boom in a page: what a press means, what is shown, and what is said."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..bridge import Tasks
from ..errors import IllegalMoveError
from ..session import Session, choices
from ..text import puzzles as shared_text
from ..text import zoo_boom as text
from .clearing import SKUNK_GROUP, prizes
from .cues import MoveCues, has_few_moves, refusal
from .grid import group_at, groups
from .level import ZooLevel
from .pieces import COCONUT, EMPTY, IS_ANIMAL, LOOKS

if TYPE_CHECKING:
    from ..bridge import Task
    from ..checks import Data
    from ..cues import Cues
    from ..messages import Dialog
    from ..puzzle import Event, Move, Position
    from .messages import Board
    from .position import ZooPosition


class ZooSession(Session):
    game = ZooLevel.game
    chapters = text.CHAPTERS

    @property
    def position(self) -> ZooPosition:
        return cast("ZooPosition", self.playthrough.position)

    def read_level(self, data: Data) -> ZooLevel:
        return ZooLevel(data)

    def press(self, piece: int) -> Task[None]:
        position, cell = self.position, self._cell_of(piece)
        if cell is None or position.status != "playing":
            return
        try:
            yield from self.play(list(position.level.shape.place(cell)))
        except IllegalMoveError:
            reason = text.ALONE if IS_ANIMAL[position.grid[cell]] else text.CANNOT_TAP
            yield self.show("follow", refusal(piece), reason)

    def button(self, name: str) -> Task[None]:
        if name == "relax" and self.position.can_relax:
            yield from self.play("relax")
        else:
            yield from super().button(name)

    def piece_for(self, move: Move) -> int:
        return self.position.tiles.ids[self.position.level.shape.cell(*move)]

    def cues_for(self, before: Position, events: list[Event]) -> Cues:
        return MoveCues(cast("ZooPosition", before), events, self.position)

    def board_view(self) -> Board:
        position = self.position
        level, grid, ids = position.level, position.grid, position.tiles.ids
        stride, badges = level.shape.stride, []
        for group in groups(level.shape, grid):
            for prize in prizes(level, len(group))[-1:] if len(group) >= SKUNK_GROUP else ():
                badges.append((prize, [ids[cell] for cell in group]))
        return {
            "outline": level.outline,
            "tiles": [
                (ids[cell], LOOKS[grid[cell]], cell // stride - 1, cell % stride)
                for cell in level.shape.cells
                if grid[cell] != EMPTY
            ],
            "badges": badges,
            "goals": [
                {"name": name, "label": text.GOAL_NAMES[name], "left": left}
                for name, left in zip(level.goal_names, position.goals)
            ],
            "exits": _exits(position),
            "moves_left": position.moves_left,
            "few_moves": has_few_moves(position),
        }

    def tip(self, advice: str) -> str:
        level = self.position.level
        missions = _missions(list(zip(level.goal_names, level.start().goals)), text.MISSIONS)
        return f"{_sentence(missions)}.\n{advice or text.USUAL_TIP}"

    def losing_dialog(self) -> Dialog:
        position = self.position
        undone = [goal for goal in zip(position.level.goal_names, position.goals) if goal[1]]
        left = text.LEFT_TO_DO.format(missions=_missions(undone, text.MISSIONS_LEFT)) + "\n"
        if position.can_relax:
            offer = choices("retry", "undo", "relax")
            return {"title": text.OUT_OF_MOVES, "text": left + text.RELAXED_HELP, "choices": offer}
        offer = choices("retry", "undo")
        return {"title": text.STUCK, "text": left + text.STUCK_HELP, "choices": offer}

    def describe_piece(self, piece: int) -> str:
        shape, grid, cell = self.position.level.shape, self.position.grid, self._cell_of(piece)
        if cell is None:
            return ""
        look = LOOKS[grid[cell]]
        kind, _, detail = look.partition("-")
        name = text.PIECES.get(look) or text.PIECES_WITH_DETAIL.get(kind, kind).format(detail)
        col, row = shape.place(cell)
        size = len(group_at(shape, grid, cell))
        place = text.PIECE_AT.format(piece=name, col=col + 1, row=row + 1)
        return place + (text.IN_GROUP.format(count=size) if size > 1 else "")

    def describe_move(self, before: Position, events: list[Event]) -> str:
        if not events:
            return text.RELAXED
        count = sum([len(event[-2]) for event in events if event[0] in ("group", "blast")])
        result = text.CLEARED.format(count=count, points=self.position.score - before.score)
        return result + (" " + text.RESHUFFLED if events[-1][0] == "shuffled" else "")

    def describe_position(self) -> str:
        position = self.position
        parts = [
            _sentence(text.GOAL_LEFT.format(name=text.GOAL_NAMES[name], count=left))
            for name, left in zip(position.level.goal_names, position.goals)
        ]
        if position.moves_left is not None:
            parts.append(text.MOVES_LEFT.format(count=position.moves_left))
        return " ".join(parts + [shared_text.SCORE.format(score=position.score)])

    def _cell_of(self, piece: int) -> int | None:
        position = self.position
        ids, grid = position.tiles.ids, position.grid
        for cell in position.level.shape.cells:
            if ids[cell] == piece and grid[cell] != EMPTY:
                return cell
        return None


def _exits(position: ZooPosition) -> list[tuple[int, int]]:
    """The lowest cell of each column that holds a coconut."""
    shape, grid = position.level.shape, position.grid
    if not position.level.has_coconuts:
        return []
    columns = [cells for cells in shape.columns if COCONUT in [grid[cell] for cell in cells]]
    return [shape.place(cells[0]) for cells in columns]


def _missions(goals: list[tuple[str, int]], wording: dict[str, tuple[str, str]]) -> str:
    animals, missions = [], []
    for name, count in goals:
        if name in wording:
            missions.append(wording[name][count > 1].format(count=count))
        else:
            plural = text.GOAL_NAMES[name]
            animals.append(f"{count} {plural if count > 1 else plural[:-1]}")
    if animals:
        missions.insert(0, text.COLLECT.format(animals=_listed(animals, text.AND)))
    return _listed(missions, "," + text.AND if len(animals) > 1 else text.AND)


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def _listed(parts: list[str], last_joint: str) -> str:
    return last_joint.join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def create() -> Tasks:
    return Tasks(ZooSession().handle)
