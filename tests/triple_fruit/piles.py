"""Levels for tests. In a one-row picture, a piece of layer 2 lies on its column and the next."""

from functools import cache

from triboom.play.rng import seeded
from triboom.play.triple_fruit.heaping import dealt_level, heap_up
from triboom.play.triple_fruit.level import FruitLevel
from triboom.play.triple_fruit.shapes import SHAPE_NAMES
from triboom.workshop.files import CAMPAIGNS, level_files, load_level

# Ids 0 to 6 are seven kinds, and so are 7 to 13 and 14 to 20. All are free.
SEVEN_KINDS = "OPBKRCS\nOPBKRCS\nOPBKRCS"


def level(pile, **keys):
    return FruitLevel({"game": "triple-fruit", "pile": pile, **keys})


def after(pile, *moves, **keys):
    position = level(pile, **keys).start()
    for move in moves:
        position = position.play(move)[0]
    return position


def plate(position):
    return bytes(position.table.held).decode()


def random_level(seed, most_fruit=90):
    rng = seeded(seed)
    while True:
        fruit = 3 * (6 + rng.below(most_fruit // 3 - 5))
        obstacles = "".join(rng.choice("#123L") for _ in range(rng.below(5)))
        size = (4, 5) if fruit < 40 else (5, 7) if fruit < 90 else (6, 9)
        given = {
            "game": "triple-fruit",
            "seed": seed,
            "kinds": min(3 + rng.below(10), fruit // 3),
            "tangle": 2 + rng.below(5),
            "rotates": 5,
            "rolls": 5,
            "pile": heap_up(rng.choice(SHAPE_NAMES), *size, fruit, obstacles, rng),
        }
        if dealt := dealt_level(given):
            return dealt


@cache
def campaign():
    return [load_level(path) for path in level_files([CAMPAIGNS / "triple-fruit"])]
