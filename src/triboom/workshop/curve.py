"""How hard each place in a campaign should be."""

from ..play.shelf import CHAPTER_LENGTH

CAMPAIGN_LENGTH = 150
# Within a chapter: an easy opening, a climb, a breather, and a hard finish.
_WAVE = (0.09, 0.05, 0.0, -0.04, -0.07, 0.09, 0.03, -0.02, -0.05, -0.08)


def target_win_rate(number: int) -> float:
    """The careful bot's intended win rate on level `number`."""
    if number <= CHAPTER_LENGTH:
        return 1 - 0.005 * number
    way = min(1, (number - CHAPTER_LENGTH) / (CAMPAIGN_LENGTH - 2.5 * CHAPTER_LENGTH))
    return min(0.96, 0.89 - 0.39 * way + _WAVE[(number - 1) % CHAPTER_LENGTH] * (1 - 0.25 * way))
