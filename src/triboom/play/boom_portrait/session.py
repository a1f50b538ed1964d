"""Boom Portrait's page talks to this: once a frame while anything moves, and about pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..bridge import Tasks
from ..rng import seeded
from ..text import boom_portrait as text
from .ball import REACH, STEPS_A_SECOND
from .burst import burst
from .lane import AIM_LIMIT, RESPAWN
from .pictures import Pictures, badge
from .world import World

if TYPE_CHECKING:
    from typing import Any

    from .messages import Action, Cue, Frame, Input, Request
    from .pictures import Task

_STEP = 1_000_000  # time is counted in millionths of a step, so that none is lost to rounding


def _place(target: tuple[float, float]) -> tuple[int, int]:
    return int(target[0] * 1000), int(target[1] * 1000)


class Session:
    def __init__(self) -> None:
        self._pictures = Pictures()
        self._tasks = Tasks(self._begin)
        self._seed(0)

    def handle(self, request: Any) -> object:
        if isinstance(request, list):
            return self.frame(request[0], request[1])
        return self._tasks.handle(request)

    def frame(self, microseconds: int, inputs: list[Input]) -> Frame:
        """Each input acts at its own moment, so the frame rate changes no outcome."""
        world = self.world
        cues: list[Cue] = []
        done = 0
        for at, action, amount in inputs:
            at = max(done, min(at, microseconds))
            self._advance(at - done, cues)
            done = at
            self._act(action, amount, cues)
        self._advance(microseconds - done, cues)
        if world.aim != self._told_for:
            self._tell_bearing(cues)

        # Things are drawn between their last two steps.
        back = 1 - self._unspent / _STEP
        balls = []
        for ball in world.balls:
            behind = back if ball.age else 0
            balls.append(
                (
                    int((ball.x - ball.dx * behind) * 1000),
                    int((ball.y - ball.dy * behind) * 1000),
                    int((ball.z - ball.dz * behind) * 1000),
                )
            )
        thrower = world.thrower + (world.thrower_before - world.thrower) * back
        return int(world.aim * 1000), int(thrower * 1000), balls, cues, world.is_moving()

    def _seed(self, seed: int) -> None:
        self.world = World(seed)
        self._debris = seeded(seed + 1)
        self._unspent = 0
        self._bearing = ""
        self._told_for: float | None = None

    def _begin(self, request: Request) -> Task:
        if request["do"] == "start":
            self._seed(request["seed"])
            yield {"do": "appear", "place": _place(self.world.target)}
            yield from self._pictures.first(request["pictures"])
        elif request["do"] == "url":
            yield from self._pictures.from_url(request["text"], request["whole"])
        elif request["do"] == "file":
            yield from self._pictures.from_file()
        else:
            yield self._pictures.resting_badge()

    def _advance(self, microseconds: int, cues: list[Cue]) -> None:
        world = self.world
        unspent = self._unspent + microseconds * STEPS_A_SECOND
        while unspent >= _STEP:
            unspent -= _STEP
            world.step()
            if world.events:
                self._report(cues)
        self._unspent = unspent

    def _act(self, action: Action, amount: int, cues: list[Cue]) -> None:
        world = self.world
        if action == "aim":
            world.aim_at(AIM_LIMIT * amount / 1000)
        elif action == "steer":
            world.steer(amount)
        elif action == "throw":
            world.throw()
        else:
            world.reset()
            cues.append({"do": "reset"})
            self._announce(text.WAS_RESET, 1200, cues)
        if world.events:
            self._report(cues)

    def _report(self, cues: list[Cue]) -> None:
        world = self.world
        for event in world.events:
            if event == "threw":
                cues.append({"do": "threw"})
            elif event == "hit":
                cubes = burst(self._debris)
                cues.append({"do": "explode", "cubes": cubes, "next": _place(world.next_target)})
                self._announce(text.BOOM, int(RESPAWN * 1000), cues)
                self._tell_bearing(cues)
            else:
                cues.append({"do": "appear", "place": _place(world.target)})
                self._tell_bearing(cues)
        world.events.clear()

    def _announce(self, words: str, ms: int, cues: list[Cue]) -> None:
        cues.append(badge(words, ms))
        cues.append({"do": "score", "text": str(self.world.score)})

    def _tell_bearing(self, cues: list[Cue]) -> None:
        world = self.world
        self._told_for = world.aim
        offset = world.target[0] - world.aim
        if world.hidden_for:
            bearing = ""
        elif abs(offset) <= REACH:
            bearing = text.ON_TARGET
        else:
            bearing = (text.FAR if abs(offset) > 2 * REACH else text.NEAR)[offset > 0]
        if bearing != self._bearing:
            self._bearing = bearing
            cues.append({"do": "bearing", "text": bearing})


def create() -> Session:
    return Session()
