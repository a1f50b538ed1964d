"""The `triboom levels` commands. Imports are lazy, so that each loads only what it needs."""

import json as json_text
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal
lazy import secrets

from cyclopts import App, Parameter, validators

from ..site.options import Serving
from .errors import UnreadableFileError
lazy from ..site.server import serve
lazy from .chart import difficulty_chart
lazy from .checking import check_file, describe
lazy from .files import level_files, load_level, write_new_level
lazy from .grades import grade_all
lazy from .kit import generate
lazy from .live import LiveSite
lazy from .parallel import on_every_core
lazy from .proving import solve as prove

levels = App(name="levels", help="Check, solve, grade, generate and try out level files.")

Seconds = Annotated[float, Parameter(validator=validators.Number(gt=0, lte=86_400))]
Count = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=100_000))]
Seed = Annotated[int, Parameter(validator=validators.Number(gte=0, lte=999_999_999))]


@levels.command
def check(paths: list[Path], /, *, seconds: Seconds = 10, write: bool = False) -> int:
    """Validate level files, and prove that each can be won.

    Args:
        paths: Level files, or folders of them.
        seconds: How long to search in a level whose file has no winning line.
        write: Store each line that a search finds in its file.
    """
    files, statuses = level_files(paths), []
    work = partial(check_file, seconds=seconds, write=write)
    for status, report in on_every_core(work, files, "Checking"):
        print(report, file=sys.stderr if status else sys.stdout)
        statuses.append(status)
    print(f"{statuses.count(0)} of {len(files)} proven winnable")
    return max(statuses)


@levels.command
def solve(file: Path, /, *, json: bool = False, seconds: Seconds = 10) -> int:
    """Find a winning line.

    Args:
        file: A level file.
        json: Print the result as JSON.
        seconds: How long to search.
    """
    proof = prove(load_level(file), seconds)
    if json:
        reason = {} if proof.solved else {"verdict": proof.verdict}
        print(json_text.dumps({"solved": proof.solved, "moves": proof.moves, **reason}))
    elif proof.solved:
        print(f"{file}: {describe(proof, seconds)}\nsolution = {proof.moves}")
    if not proof.solved:
        print(f"{file}: {describe(proof, seconds)}", file=sys.stderr)
    return 0 if proof.solved else 1


@levels.command
def grade(
    paths: list[Path], /, *, runs: Count = 200, chart: Path | None = None, cache: Path | None = None
) -> None:
    """Measure difficulty, as the win rates of a careful and a careless bot.

    Args:
        paths: Level files, or folders of them.
        runs: How many times each bot plays each level.
        chart: Draw the difficulty curve to this .svg file.
        cache: The file that keeps grades between calls; by default, one in your cache folder.
    """
    if chart and (chart.suffix.lower() != ".svg" or not chart.parent.is_dir()):
        raise UnreadableFileError(f"{chart}: a chart must be a .svg file in a folder that exists")
    files = level_files(paths)
    loaded = [load_level(file) for file in files]
    grades = grade_all(loaded, runs, cache)
    width = max(len(name) for name in ["level", *map(str, files)])
    print(f"{'level':{width}}  careful  careless  moves   score")
    by_game: dict[str, list[Any]] = {}
    for file, level, got in zip(files, loaded, grades, strict=True):
        wins = f"{got.median_moves:5}  {got.median_score:6}" if got.careful else f"{'-':>5}{'-':>8}"
        print(f"{file!s:{width}}  {got.careful:7.1%}  {got.careless:8.1%}  {wins}")
        by_game.setdefault(level.game, []).append(got)
    if chart:
        chart.write_text(difficulty_chart(by_game), "utf-8")


@levels.command
def new(
    folder: Path = Path(),
    /,
    *,
    game: Literal["zoo-boom", "triple-fruit"] = "zoo-boom",
    count: Count = 1,
    difficulty: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=150))] = 30,
    seed: Seed | None = None,
) -> None:
    """Generate levels, each with a winning line. No file is ever replaced.

    Args:
        folder: Where to write them.
        game: Which puzzle they are for.
        count: How many.
        difficulty: The campaign level that the first is about as hard as; the rest follow on.
        seed: The same seed gives the same levels; by default, a new one.
    """
    folder.mkdir(parents=True, exist_ok=True)
    make = partial(generate, game, secrets.randbelow(10**9) if seed is None else seed)
    for level in on_every_core(make, range(difficulty, difficulty + count), "Generating"):
        print(write_new_level(level, folder))


@levels.command
def play(file: Path, /, *, serving: Serving = Serving()) -> None:
    """Open one level in the browser, and reload it whenever the file is saved."""
    serve(LiveSite(file), serving)
