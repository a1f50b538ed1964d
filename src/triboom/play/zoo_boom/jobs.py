"""Zoo Boom's worker: hints and the daily puzzle."""

from __future__ import annotations

from ..bridge import Tasks
from ..jobs import shared_job
from .daily import daily_level
from .level import ZooLevel
from .search import hint


def create() -> Tasks:
    return Tasks(lambda job: shared_job(job, ZooLevel, hint, daily_level))
