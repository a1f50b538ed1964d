"""Grades many levels, and keeps the grades so that only changed levels are graded again."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path

from ..play.puzzle import Level
from .kit import kit_for
from .parallel import on_every_core
from .runs import USUAL_RUNS, Grade, grade


def grade_key(level: Level, runs: int) -> str:
    """Everything that a grade depends on."""
    versions = f"rules{level.rules_version}-bots{kit_for(level.game).bots_version}"
    return f"{level.game}-{versions}-runs{runs}-{level.digest}"


def grade_all(
    levels: Sequence[Level], runs: int = USUAL_RUNS, cache: Path | None = None
) -> list[Grade]:
    """Each level's grade. `cache` is a file of JSON lines; by default, in the user's cache."""
    cache = cache or user_cache_path("triboom") / "grades.jsonl"
    known = kept_grades(cache)
    keys = [grade_key(level, runs) for level in levels]
    missing = {key: level for key, level in zip(keys, levels, strict=True) if key not in known}
    results = on_every_core(partial(grade, runs=runs), list(missing.values()), "Grading")
    for key, result in zip(missing, results, strict=True):
        known[key] = result
        with suppress(OSError):  # without a cache, grading is only slower next time
            _add_line(cache, json.dumps({"key": key, **asdict(result)}))
    return [known[key] for key in keys]


def _add_line(cache: Path, line: str) -> None:
    cache.parent.mkdir(parents=True, exist_ok=True)
    with cache.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        was_cut_short = file.read() not in (b"", b"\n")
        file.write(b"\n" * was_cut_short + line.encode() + b"\n")


def kept_grades(cache: Path) -> dict[str, Grade]:
    known = {}
    with suppress(OSError):
        for line in cache.read_bytes().splitlines():
            with suppress(ValueError, TypeError, KeyError, AttributeError):  # a line cut short
                fields = json.loads(line)
                key = fields.pop("key")
                known[key] = Grade(**fields)
    return known
