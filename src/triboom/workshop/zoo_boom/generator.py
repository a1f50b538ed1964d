"""Drafts levels for a place in a campaign until one is as hard as belongs there."""

from contextlib import suppress

from ...play.errors import BadDataError
from ...play.rng import seeded
from ...play.zoo_boom.drafts import BOARD_THEMES, THEMES, draft
from ...play.zoo_boom.level import ZooLevel
from ...play.zoo_boom.outlines import OUTLINES
from ...play.zoo_boom.pieces import POWER_UP_NAMES
from .tuning import tuned

# The campaign's level that teaches each piece. None appears before its lesson.
TAUGHT_AT = {"tiger": 11, "crate": 12, "fence": 12, "chameleon": 16, "cage": 21, "coconut": 26}
_DRAFTS_PER_OUTLINE = 25


def generate(seed: int, number: int) -> ZooLevel:
    """With one seed, neighbouring numbers get different themes and outlines."""
    rng = seeded(seed * 1009 + number)
    theme = _theme(seed, number)
    power_ups = [name for name in POWER_UP_NAMES if _is_taught(name, number)]
    attempts = 0
    while True:
        # An outline that does not suit the theme gives way to one from far along the list.
        place = seed + 3 * number + 14 * (attempts // _DRAFTS_PER_OUTLINE)
        outline = OUTLINES[place % len(OUTLINES)]
        data = draft(rng, theme, outline, power_ups, length=14 + rng.below(9))
        with suppress(BadDataError):
            if level := tuned(data, number):
                return level
        attempts += 1


def _theme(seed: int, number: int) -> str:
    if number % 8 == 4:
        return BOARD_THEMES[(seed + number // 8) % len(BOARD_THEMES)]
    themes = [theme for theme in THEMES if all(_is_taught(part, number) for part in theme.split())]
    return themes[(seed + number) % len(themes)]


def _is_taught(piece: str, number: int) -> bool:
    return number >= TAUGHT_AT.get(piece, 0)
