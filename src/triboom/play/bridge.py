"""The one door between JavaScript and Python: a JSON string in, a JSON string out."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    from .messages import Reply, Step

    Result = TypeVar("Result")
    Task = Generator[Step, Any, Result]


def through_json(handle: Callable[[Any], object]) -> Callable[[str], str]:
    return lambda text: json.dumps(handle(json.loads(text)), separators=(",", ":"))


_QUESTIONS = ("read", "write", "fetch", "think", "today", "upload", "load")


class Tasks:
    """Runs each request as a generator that yields steps and is sent their answers.

    Python may never call JavaScript, so this is how it reads storage, fetches and waits, and
    how a long search, by yielding None, returns often enough for its garbage to be collected.
    A reply holds every step up to the next question, so a move's save travels with its showing.
    """

    def __init__(self, begin: Callable[[Any], Generator[Any, Any, object]]) -> None:
        self._begin = begin
        self._waiting: dict[int, Generator[Any, Any, object]] = {}
        self._tickets = 0

    def handle(self, request: dict[str, Any]) -> Reply:
        if request["do"] == "answer":
            task, answer = self._waiting.pop(request["ticket"]), request["value"]
        else:
            task, answer = self._begin(request), None
        steps = []
        try:
            step = task.send(answer)
            while step is not None:
                steps.append(step)
                if step["do"] in _QUESTIONS:
                    break
                step = next(task)
        except StopIteration as finished:
            return {"steps": steps, "ticket": None, "result": finished.value}
        self._tickets += 1
        self._waiting[self._tickets] = task
        return {"steps": steps, "ticket": self._tickets, "result": None}
