"""Makes a level for a place in the campaign: a recipe for its feel, then deals until one fits."""

from dataclasses import dataclass, replace

from ...play.rng import Rng, seeded
from ...play.shelf import CHAPTER_LENGTH
from ...play.text.fruit_tips import TIPS
from ...play.triple_fruit.heaping import TALLEST, WIDEST, capacity, dealt_level, heap_up
from ...play.triple_fruit.level import FruitLevel
from ...play.triple_fruit.pieces import FRUIT_NAMES
from ...play.triple_fruit.shapes import SHAPE_NAMES
from ..curve import CAMPAIGN_LENGTH, target_win_rate
from .stars import eased
from .trial import rewards_care, try_out

FIRST_ROCK, FIRST_CRACKED, FIRST_BOOT, SKILL_FROM = 3, 5, 11, 21
# Obstacles, and the one that is added when deals come out too easy.
_THEMES = (("", "3"), ("L#", "L"), ("11122", "2"), ("#####", "L"), ("33#", "3"))
_FEWEST_FRUIT = 18
_TOLERANCE = 0.03  # how far from its target the careful bot's win rate may be
_LENGTHS = (1.0, 0.72, 1.12, 0.86)


@dataclass(frozen=True)
class Recipe:
    shape: str
    columns: int
    rows: int
    fruit: int
    kinds: int
    obstacles: str
    tangle: int


def generate(seed: int, number: int) -> FruitLevel:
    """The same arguments always give the same level. The campaign's seed is 0."""
    rng, target = seeded(seed * 1000 + number), target_win_rate(number)
    ladder = _ladder(seed, number)
    rung = len(ladder) * (1.15 - target)
    tries = misfits = 0
    while True:
        # A recipe that keeps heaping up too steeply gives up some fruit.
        level = _deal(ladder[min(int(rung), len(ladder) - 1)], misfits // 12 * 3, rng)
        if level is None:
            misfits += 1
            continue
        tries += 1
        # A stubborn recipe must still end in a level.
        trial = try_out(level, target, _TOLERANCE + tries // 150 * 0.02)
        if trial.level and (number < SKILL_FROM or rewards_care(level, target)):
            return _finished(trial.level, seed, number)
        rung = min(max(0, rung + (0.5 if trial.level else 2 * trial.miss)), len(ladder))


def _finished(level: FruitLevel, seed: int, number: int) -> FruitLevel:
    start = (seed + number) % len(TIPS)
    tip = next(tip for letter, tip in TIPS[start:] + TIPS if letter in str(level.picture))
    stars = eased(level.stars, level.start().table.fruit_left // 3, number)
    return FruitLevel(level.data | {"tip": tip, "stars": stars})


def _ladder(seed: int, number: int) -> list[Recipe]:
    """Recipes of one feel, from easy to hard."""
    turn, way = number + seed, min(1, number / CAMPAIGN_LENGTH)
    fruit = min(180, (_FEWEST_FRUIT + 157 * way**0.6) * _LENGTHS[turn % len(_LENGTHS)])
    kinds = min(len(FRUIT_NAMES), 4 + int(1.15 * (number - 1) ** 0.5)) if number > 3 else 4
    # Neighbours differ in length, theme and shape, and no theme keeps one place in the chapters.
    obstacles, extra = _THEMES[(turn + turn // CHAPTER_LENGTH) % len(_THEMES)]
    columns, rows = (4, 5) if fruit < 40 else (5, 7) if fruit < 85 else (WIDEST, TALLEST)
    shape = SHAPE_NAMES[turn * 8 % len(SHAPE_NAMES)]
    usual = Recipe(shape, columns, rows, 3 * round(fruit / 3), kinds, obstacles, 6)
    ladder = [replace(usual, kinds=max(4, kinds - 2), tangle=tangle) for tangle in (3, 5)]
    ladder += [replace(usual, kinds=max(4, kinds - 1)), usual]
    narrow = replace(usual, columns=min(columns, 5), rows=min(rows, 8))
    narrower = replace(narrow, rows=min(rows, 7))
    ladder += [narrow, replace(narrow, obstacles=obstacles + extra)]
    ladder += [replace(narrower, obstacles=obstacles + more) for more in (extra, "L3", "LL33")]
    return [replace(recipe, obstacles=_known(recipe.obstacles, number)) for recipe in ladder]


def _known(obstacles: str, number: int) -> str:
    """Leaves out what the campaign has not yet introduced."""
    firsts = {"#": FIRST_ROCK, "L": FIRST_BOOT}
    return "".join(letter for letter in obstacles if number >= firsts.get(letter, FIRST_CRACKED))


def _deal(recipe: Recipe, fewer: int, rng: Rng) -> FruitLevel | None:
    outline = recipe.shape, recipe.columns, recipe.rows
    fruit = max(_FEWEST_FRUIT, min(recipe.fruit, capacity(*outline)) - fewer)
    pile = heap_up(*outline, fruit, recipe.obstacles, rng)
    given = {"game": FruitLevel.game, "seed": rng.below(1_000_000), "pile": pile}
    given |= {"kinds": min(recipe.kinds, fruit // 3), "tangle": recipe.tangle}
    return dealt_level(given)
