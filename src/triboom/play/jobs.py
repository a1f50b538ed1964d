"""The searches that every puzzle's worker runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .checks import Data
    from .puzzle import Level
    from .search import Finding, Search


def shared_job(
    job: Data,
    read_level: Callable[[Data], Level],
    hint: Callable[[Any], Search[Finding]],
    daily_level: Callable[[int], Search[Data]],
) -> Search[object]:
    if job["do"] == "daily":
        return (yield from daily_level(job["day"]))
    finding = yield from hint(read_level(job["level"]).restore(job["position"]))
    return {"verdict": finding.verdict, "line": finding.line}
