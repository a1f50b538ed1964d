"""Sets a seeded monkey on each game. Fails on an error, stuck input, a lost move or a leak."""

import argparse

from tests.support.browser import chromium
from tests.support.hosting import hosted
from tests.support.monkey import Monkey
from triboom.site.assemble import assemble
from triboom.site.options import GAMES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument("--actions", type=int, default=5000, help="for each game")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with chromium() as browser:
        for game in [options.game] if options.game else GAMES:
            with hosted(assemble(game=game)) as url:
                monkey = Monkey(browser, url, options.seed)
                memory = monkey.run(options.actions)
            print(f"{game}: {monkey.done.total()} actions and no fault")
            print("  " + ", ".join(f"{name} {count}" for name, count in monkey.done.most_common()))
            for name, (first, last) in memory.items():
                print(f"  {name}: {first:,.0f} then {last:,.0f}", flush=True)


if __name__ == "__main__":
    main()
