"""Times each game beside a bare Three.js page, interleaved, and prints medians and ratios."""

import argparse
import os
import tempfile
from collections import defaultdict
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from builder.deno import deno
from tests.support.browser import chromium
from tests.support.hosting import hosted
from tests.support.levels import PUZZLES, campaign
from triboom.site.assemble import assemble
from triboom.site.options import GAMES

from . import probes

BASELINE = "baseline"
MOVES, MANY_MOVES = 8, 24


def baseline_files():
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "page.js")
        deno(
            "bundle",
            "--quiet",
            "--minify",
            "--platform=browser",
            "-o",
            str(script),
            "baseline/page.ts",
        )
        page = (
            b'<!doctype html><body style="margin:0"><script type="module" src="page.js"></script>'
        )
        return {"baseline/index.html": page, "baseline/page.js": script.read_bytes()}


def scenes(games):
    """By name: the page, its game and the level. The heaviest level has the most pieces."""
    found = {BASELINE: (f"{BASELINE}/index.html", BASELINE, None)}
    for game in games:
        levels = campaign(game) if game in PUZZLES else [None]
        found[game] = (f"{game}/index.html", game, levels[0])
        if game in PUZZLES:
            heaviest = max(levels, key=_size)
            number = levels.index(heaviest) + 1
            found[f"{game} {number}"] = (f"{game}/index.html?level={number}", game, heaviest)
    return found


def _size(level):
    return len(level.shape.cells) if level.game == "zoo-boom" else len(level.solution)


def play(player, game, level, moves=MOVES):
    if level:
        player.play(*level.solution[:-1][:moves])
    elif game == BASELINE:
        player.page.wait_for_timeout(3000)
    else:
        for throw in range(moves):
            player.tap({"x": 120 + 50 * (throw % 4), "y": 640})
            player.page.wait_for_timeout(400)


def use_everything(player, game, level):
    """A hint, a Rotate, a restart and many moves; where those win, the next level too."""
    if not level:
        return play(player, game, level, MANY_MOVES)
    player.play(level.solution[0])
    for button in ["hint", *["rotate"] * (game == "triple-fruit"), "restart"]:
        probes.press(player, button)
    won = player.play(*level.solution[:MANY_MOVES])["status"] == "won"
    return probes.press(player, "next") if won else None


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def measure_load(browser, url, game, level):
    time, size = probes.cold_load(browser, url)
    return {"load ms": time, "KB": size / 1000}


def measure_screen(browser, url, game, level):
    return {"on screen ms": probes.until_on_screen(browser, url)}


def measure_return(browser, url, game, level):
    return {} if game == BASELINE else {"return ms": probes.return_visit(browser, url)}


def measure_frames(browser, url, game, level, arrange=nullcontext):
    with probes.watched(browser, url) as player, arrange(browser):
        seen = probes.record(player, partial(play, player, game, level))
    return dict(zip(["script ms", "interval ms"], probes.frame_costs(seen["frames"]), strict=True))


def measure_presses(browser, url, game, level, arrange=nullcontext):
    if game == BASELINE:
        return {}
    with probes.watched(browser, url) as player:
        probes.slow_down(player.page)
        with arrange(browser):
            seen = probes.record(player, partial(use_everything, player, game, level))
    presses = seen["presses"]
    answers = [press["answered"] for press in presses if "answered" in press]
    return {
        "press p95 ms": p95([press["script"] for press in presses]),
        **({"answer p95 ms": p95(answers)} if level else {}),  # a throw goes with the next frame
        "long tasks": len(seen["longTasks"]),
        "longest task ms": max(seen["longTasks"], default=0),
    }


def on_own_core(measure, *scene):
    figures = measure(*scene, probes.core_for_the_page)
    return {f"{figure}, own core": value for figure, value in figures.items()}


def measure_rest(browser, url, game, level):
    if game == BASELINE:
        return {}
    with probes.watched(browser, url, count_draws=True) as player:
        play(player, game, level, 3)
        player.page.wait_for_timeout(15_000)
        seen = probes.record(player, partial(player.page.wait_for_timeout, 3000))
        draws = player.page.evaluate("Math.max(...drawsByFrame)")
    return {"draw calls": draws, "idle frames": len(seen["frames"])}


# Each measure, and whether it is worth repeating.
MEASURES = {
    "load": (measure_load, True),
    "screen": (measure_screen, True),
    "return": (measure_return, True),
    "frames": (measure_frames, True),
    "presses": (measure_presses, True),
    "own-core": (partial(on_own_core, measure_presses), True),
    "own-core-frames": (partial(on_own_core, measure_frames), True),
    "rest": (measure_rest, False),
}
if not hasattr(os, "sched_setaffinity") or os.process_cpu_count() < 2:
    del MEASURES["own-core"], MEASURES["own-core-frames"]
SLOWED = ("load", "screen", "return", "presses", "own-core")
COMPARED_WITH = {"return ms": "load ms"}


def print_table(samples):
    medians = {figure: {n: median(v) for n, v in row.items()} for figure, row in samples.items()}
    names = list(dict.fromkeys(name for row in medians.values() for name in row))
    print("| | " + " | ".join(names) + " |\n|---" + "|---" * len(names) + "|")
    for figure, row in medians.items():
        baseline = medians.get(COMPARED_WITH.get(figure, figure), {}).get(BASELINE)
        cells = []
        for name in names:
            value = row.get(name)
            cells.append("" if value is None else f"{value:.3g}" if value < 100 else f"{value:.0f}")
            if value and baseline and name != BASELINE and figure != "KB":
                cells[-1] += f" ({value / baseline:.2f}x)"
        print(f"| {figure} | " + " | ".join(cells) + " |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--measures", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--no-look", action="store_true", help=probes.without_the_look.__doc__)
    options = parser.parse_args()
    samples = defaultdict(lambda: defaultdict(list))
    files = assemble() | baseline_files()
    if options.no_look:
        files = probes.without_the_look(files)
    with (
        hosted(files) as usual,
        hosted(probes.with_slow_workers(files)) as slowed,
        chromium(whole=True) as browser,
    ):
        probes.cold_load(browser, usual + "baseline/index.html")  # starts the GPU process
        for wanted in options.measures:
            measure, repeats = MEASURES[wanted]
            site = slowed if wanted in SLOWED else usual
            for _ in range(options.rounds if repeats else 1):
                for name, (page, game, level) in scenes(options.games).items():
                    for figure, value in measure(browser, site + page, game, level).items():
                        samples[figure][name].append(value)
    print_table(samples)


if __name__ == "__main__":
    main()
