"""Triple Fruit's searches, as the worker runs them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..bridge import Tasks
from .level import FruitLevel
from .rotating import rotation

if TYPE_CHECKING:
    from ..checks import Data
    from ..search import Search


def begin(job: Data) -> Search[object]:
    position = FruitLevel(job["level"]).restore(job["position"])
    return {"move": (yield from rotation(position))}


def create() -> Tasks:
    return Tasks(begin)
