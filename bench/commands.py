"""Times the command line beside Python's own start, interleaved."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from tests.support.command import serving, triboom
from triboom.levels import CAMPAIGNS

ROUNDS = 5


def first_page(_):
    with serving("--port", 0) as url:
        urlopen(url).read()


def succeed(*arguments):
    triboom(*arguments).check_returncode()


JOBS = {
    "python, doing nothing": lambda _: subprocess.run([sys.executable, "-c", ""], check=True),
    "--help": lambda _: succeed("--help"),
    "serve, until its first page": first_page,
    "export to a folder": lambda folder: succeed("export", folder / "site"),
    "export to a zip": lambda folder: succeed("export", folder / "site.zip"),
    "levels check, one level": lambda _: succeed(
        "levels", "check", CAMPAIGNS / "zoo-boom/001.toml"
    ),
    "levels check, both campaigns": lambda _: succeed("levels", "check", CAMPAIGNS),
    **{
        f"levels grade, {game} 150": lambda folder, game=game: succeed(
            "levels", "grade", CAMPAIGNS / game / "150.toml", "--cache", folder / "grades"
        )
        for game in ("zoo-boom", "triple-fruit")
    },
}


def main():
    seconds = {name: [] for name in JOBS}
    for _ in range(ROUNDS):
        for name, job in JOBS.items():
            with tempfile.TemporaryDirectory() as folder:
                start = time.perf_counter()
                job(Path(folder))
                seconds[name].append(time.perf_counter() - start)
    bare = median(next(iter(seconds.values())))
    print("| Command | Seconds | Over Python's start |\n|---|---|---|")
    for name, times in seconds.items():
        print(f"| {name} | {median(times):.2f} | {median(times) / bare:.0f}x |")


if __name__ == "__main__":
    main()
