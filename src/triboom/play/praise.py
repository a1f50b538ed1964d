"""What the card says about a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .text import puzzles as text

if TYPE_CHECKING:
    from .playthrough import Playthrough


def praise(playthrough: Playthrough, to_beat: int, is_last_level: bool) -> str:
    if to_beat:
        beaten = playthrough.position.score > to_beat
        return (text.BEATEN if beaten else text.NOT_BEATEN).format(score=to_beat)
    if is_last_level:
        return text.CAMPAIGN_DONE
    if playthrough.most_stars == 2 == playthrough.stars:
        return text.THIRD_STAR
    words = text.PRAISE[playthrough.stars - 1]
    if playthrough.stars == playthrough.most_stars:
        return words
    missing = playthrough.level.stars[playthrough.stars - 1] - playthrough.position.score
    return text.NEXT_STAR.format(praise=words, missing=missing)
