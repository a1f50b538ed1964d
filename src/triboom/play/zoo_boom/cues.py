"""Turns a move's events into timed cues.

A call costs MicroPython more than anything else here, so the loops over tiles make none.
"""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from ..cues import Cues
from .level import LARGEST_SIDE
from .pieces import EMPTY, IS_CAGE, LOOKS, counted_by

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..puzzle import Event
    from .messages import Tile, ZooCue
    from .position import ZooPosition

SQUEEZE_MS = 70
GAP_MS = 40  # between a burst and the fall
LONGEST_FALL_MS = 360
GLIDE_MS = 150
SHUFFLE_MS = 450
FLIGHT_MS = 520
CHAIN_MS = 130  # between one blast and the next
LONGEST_CHAIN_MS = 1300
RIPPLE_MS = 26  # for a blast to cross one cell
FEW_MOVES = 3
_BLAST_SOUNDS = {"skunk": "blast", "chameleon": "rainbow", "everything": "rainbow"}
_FALL_MS = [min(LONGEST_FALL_MS, int(125 * sqrt(rows))) for rows in range(2 * LARGEST_SIDE)]


def has_few_moves(position: ZooPosition) -> bool:
    left = position.moves_left
    return left is not None and left <= FEW_MOVES and position.status != "won"


def refusal(tile_id: int) -> Cues:
    cues = Cues()
    cues.cues.append({"at": 0, "do": "wobble", "ids": [tile_id]})
    cues.sound(0, "nope")
    return cues


class MoveCues(Cues):
    """Walks the events with its own copy of the board, to know which tile each one means."""

    def __init__(self, before: ZooPosition, events: list[Event], after: ZooPosition) -> None:
        super().__init__()
        self._add: Callable[[ZooCue], None] = self.cues.append
        self._shape = before.level.shape
        self._goal_names = before.level.goal_names
        self._counted = list(enumerate([counted_by(name) for name in self._goal_names]))
        self._grid = bytearray(before.grid)
        self._tiles = before.tiles.copy()
        self._goals = list(before.goals)
        self._score = before.score
        self._now = SQUEEZE_MS  # when the next thing may start
        self._last_arrival = self._fell_at = self._made_at = 0
        # What happens together shares one cue, and one sound.
        self._bursts: dict[int, list[tuple[int, int | None]]] = {}
        self._counts: dict[int, int] = {}
        self._in_finale = False
        blasts = [event[0] for event in events].count("blast")
        self._chain_ms = min(CHAIN_MS, LONGEST_CHAIN_MS // max(1, blasts))
        moves_left = before.moves_left - 1 if events and before.moves_left else None
        self._add({"at": 0, "do": "moves", "left": moves_left, "few": has_few_moves(after)})
        if events:
            self.sound(0, "tap")
            self.vibrate(0, 15)
        for event in events:
            getattr(self, "_on_" + event[0])(event)
        for at in sorted(self._bursts):
            self._add({"at": at, "do": "burst", "tiles": self._bursts[at], "ms": FLIGHT_MS})
        for key in sorted(self._counts):
            (at, goal), left = divmod(key, len(self._goals)), self._counts[key]
            self._add({"at": at, "do": "count", "goal": goal, "left": left})
            self.sound(at, "collect" if left else "goal")
        if after.status == "won":
            self.celebrate(self.busy_ms)
            self.last_until(max(self.busy_ms, self._last_arrival) + 350)
        elif after.status == "lost":
            self.sound(self.busy_ms, "lose")

    def _on_group(self, event: Event) -> None:
        _, cells, points = event
        self._add({"at": 0, "do": "squeeze", "ids": [self._tiles.ids[cell] for cell in cells]})
        self.sound(self._now, "pop", min(len(cells) - 2, 14))
        self._burst(self._now, cells)
        self._award(self._now, cells[0], points)

    def _on_made(self, event: Event) -> None:
        _, cell, code = event
        if self._grid[cell] == EMPTY:
            self.sound(self._now, "chime")
        else:
            self._now += self._chain_ms // 2
            self._burst(self._now, [cell])
            self.sound(self._now, "collect")
        self._tiles.follow(event)
        self._grid[cell], self._made_at = code, self._now
        if self._goal_names[-1] == "board" and not self._in_finale:
            self._goals[-1] += 1
            self._counts[(self._last_arrival + 1) * len(self._goals) - 1] = self._goals[-1]
        self._add({"at": self._now, "do": "place", "tile": self._tile(cell)})

    def _on_joined(self, event: Event) -> None:
        _, cell, partner = event
        col, row = self._shape.place(cell)
        partner_id = self._tiles.ids[partner]
        self._add({"at": 0, "do": "glide", "moves": [(partner_id, col, row, GLIDE_MS)]})
        self.sound(0, "chime")
        self._now = GLIDE_MS + SQUEEZE_MS
        self._burst(self._now, [partner, cell])

    def _on_blast(self, event: Event) -> None:
        _, origin, name, cells, points = event
        self._now = at = max(self._now, self._made_at + SQUEEZE_MS)
        col, row = self._shape.place(origin)
        if self._grid[origin] != EMPTY:
            self._add({"at": at - SQUEEZE_MS, "do": "squeeze", "ids": [self._tiles.ids[origin]]})
            self._burst(at, [origin])
        self._add({"at": at, "do": "blast", "name": name, "col": col, "row": row})
        self.sound(at, _BLAST_SOUNDS.get(name, "pounce"))
        stride = self._shape.stride
        rings: dict[int, list[int]] = {}
        for cell in cells:
            distance = max(abs(cell // stride - 1 - col), abs(cell % stride - row))
            rings.setdefault(distance, []).append(cell)
        for distance in sorted(rings):
            self._burst(at + RIPPLE_MS * distance, rings[distance])
        if points and not self._in_finale:
            self._award(at, origin, points)
        self._now += self._chain_ms

    def _on_hit(self, event: Event) -> None:
        _, cell, code = event
        self.sound(self._now, "cage" if IS_CAGE[self._grid[cell]] else "crate")
        if code == EMPTY:
            self._burst(self._now, [cell])
            return
        if IS_CAGE[self._grid[cell]]:
            self._collect(self._now, [cell])
        self._grid[cell] = code
        self._add({"at": self._now, "do": "place", "tile": self._tile(cell)})
        self.last_until(self._now)

    def _on_fell(self, event: Event) -> None:
        _, falls, drops = event
        self._fell_at = at = self.busy_ms + GAP_MS
        self._follow(event)
        grid, ids, stride = self._grid, self._tiles.ids, self._shape.stride
        moves = [
            (ids[to], to // stride - 1, to % stride, _FALL_MS[to - source]) for source, to in falls
        ]
        dropped = []
        starts = [cells[-1] % stride if cells else 0 for cells in self._shape.columns]
        for cell, code in drops:  # from the bottom up, so they queue above their column
            grid[cell] = code
            col, row = cell // stride - 1, cell % stride
            start = starts[col] = starts[col] - 1
            dropped.append(((ids[cell], LOOKS[code], col, row), start, _FALL_MS[row - start]))
        landings = [move[3] for move in moves] + [drop[2] for drop in dropped]
        self._add({"at": at, "do": "fall", "moves": moves})
        self._add({"at": at, "do": "drop", "drops": dropped})
        self.sound(at, "whoosh")
        for ms in sorted({min(landings), max(landings)}):
            self.sound(at + ms, "thud")
        self.last_until(at + max(landings))

    def _on_slid(self, event: Event) -> None:
        # Tiles glide left as they land, so that the move still ends within half a second.
        earliest = self._fell_at or self.busy_ms + GAP_MS
        self._glide(max(earliest, self.busy_ms - GLIDE_MS), event, GLIDE_MS)

    def _on_arrived(self, event: Event) -> None:
        self.sound(self.busy_ms, "coconut")
        self._burst(self.busy_ms, event[1])

    def _on_shuffled(self, event: Event) -> None:
        at = self.busy_ms + SHUFFLE_MS // 2
        self._glide(at, event, SHUFFLE_MS)
        self.sound(at, "shuffle")
        for _, cell in event[1]:
            if self._grid[cell] != event[2][cell]:
                self._grid[cell] = event[2][cell]
                self._add({"at": at, "do": "place", "tile": self._tile(cell)})

    def _on_finale(self, event: Event) -> None:
        _, spare_moves, points = event
        self._in_finale = True
        self._now = max(self.busy_ms, self._last_arrival)
        steps = min(spare_moves, 8)
        for step in range(1, steps + 1):
            at = self._now + step * CHAIN_MS // 2
            left = spare_moves - spare_moves * step // steps
            self._add({"at": at, "do": "moves", "left": left, "few": False})
            self.score(at, self._score + points * step // steps)
            self.last_until(at)

    def _burst(self, at: int, cells: list[int]) -> None:
        grid, ids, targets = self._grid, self._tiles.ids, self._collect(at, cells)
        bursts = self._bursts.setdefault(at, [])
        for cell in cells:
            grid[cell] = EMPTY
            bursts.append((ids[cell], targets.get(cell)))
        self.last_until(at)

    def _collect(self, at: int, cells: list[int]) -> dict[int, int]:
        """Counts pieces toward their missions as they land. Gives the one that each flies to."""
        grid, goals = self._grid, self._goals
        targets: dict[int, int] = {}
        for goal, counted in self._counted:
            left = goals[goal]
            for cell in cells if left else ():
                if left and counted[grid[cell]]:
                    left -= 1
                    targets.setdefault(cell, goal)
            if left != goals[goal]:
                self._last_arrival = max(self._last_arrival, at + FLIGHT_MS)
                self._counts[self._last_arrival * len(goals) + goal] = goals[goal] = left
        return targets

    def _award(self, at: int, cell: int, points: int) -> None:
        col, row = self._shape.place(cell)
        self._score += points
        self._add({"at": at, "do": "points", "points": points, "col": col, "row": row})
        self.score(at, self._score)

    def _glide(self, at: int, event: Event, ms: int) -> None:
        self._follow(event)
        ids, stride = self._tiles.ids, self._shape.stride
        moves = [(ids[to], to // stride - 1, to % stride, ms) for _, to in event[1]]
        self._add({"at": at, "do": "glide", "moves": moves})
        self.last_until(at + ms)

    def _follow(self, event: Event) -> None:
        self._tiles.follow(event)
        grid, before = self._grid, bytes(self._grid)
        for source, _ in event[1]:
            grid[source] = EMPTY
        for source, destination in event[1]:
            grid[destination] = before[source]

    def _tile(self, cell: int) -> Tile:
        col, row = self._shape.place(cell)
        return self._tiles.ids[cell], LOOKS[self._grid[cell]], col, row
