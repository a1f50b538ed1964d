"""Eases the star scores of the first levels, where a player has yet to learn streaks."""

from ...play.triple_fruit.position import STREAK_POINTS, TRIPLE_POINTS

EASED_LEVELS = 30
_FIRST_SHARES = (0.25, 0.5)  # of the streak points that two stars and three ask for, on level 1


def eased(stars: list[int], triples: int, number: int) -> list[int]:
    """The share of streak points that is asked for rises evenly to all of them."""
    plain, way = triples * TRIPLE_POINTS, min(1, (number - 1) / EASED_LEVELS)
    return [
        plain + int((score - plain) * (first + (1 - first) * way)) // STREAK_POINTS * STREAK_POINTS
        for score, first in zip(stars, _FIRST_SHARES, strict=True)
    ]
