"""Triple Fruit's searches, as the worker runs them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..bridge import Tasks
from ..jobs import shared_job
from .daily import daily_level
from .level import FruitLevel
from .rotating import rotation
from .search import hint

if TYPE_CHECKING:
    from ..checks import Data
    from ..search import Search


def begin(job: Data) -> Search[object]:
    if job["do"] != "rotate":
        return (yield from shared_job(job, FruitLevel, hint, daily_level))
    position = FruitLevel(job["level"]).restore(job["position"])
    return {"move": (yield from rotation(position))}


def create() -> Tasks:
    return Tasks(begin)
