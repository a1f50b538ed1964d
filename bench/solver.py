"""How many clear-the-board levels Zoo Boom's solver clears, on one core.

    python bench/solver.py           200 seeded 9 by 9 levels, built to be winnable, 2 s each
    python bench/solver.py FOLDER    the level files in FOLDER, 10 s each

Times are the processor's, so a busy machine does not change the counts.
"""

import argparse
import time
from statistics import median

from tests.support.unplay import winnable_board
from triboom.play.puzzle import Level
from triboom.workshop.files import level_files, load_level
from triboom.workshop.kit import kit_for


def seconds_to_win(level: Level, limit: float) -> float | None:
    started, search = time.process_time(), kit_for(level.game).solve(level.start())
    try:
        while time.process_time() - started < limit:
            next(search)
    except StopIteration as finished:
        spent = time.process_time() - started
        if spent <= limit and level.is_won_by(finished.value.line):
            return spent
    return None


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?")
    folder = parser.parse_args().folder
    if folder is None:
        limit, levels = 2, {f"seed {seed}": winnable_board(seed, 9, 9) for seed in range(200)}
    else:
        limit, levels = 10, {path.name: load_level(path) for path in level_files([folder])}
    times = []
    for name, level in levels.items():
        seconds = seconds_to_win(level, limit)
        if seconds is None:
            print(f"{name}: no win found in {limit} s", flush=True)
        else:
            times.append(seconds)
    print(f"cleared {len(times)} of {len(levels)} within {limit} s each")
    if times:
        print(f"median {median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
