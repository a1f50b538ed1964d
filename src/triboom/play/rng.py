"""A seeded generator that gives the same numbers on every Python.

Saves, level files and links replay through it: its sequence can never change.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeVar

    Item = TypeVar("Item")

MODULUS = 2_147_483_647
_MULTIPLIER = 48_271  # Park and Miller's "minimal standard"


class Rng:
    """`state` is all there is to it, so a position can carry it and undo cannot reroll."""

    def __init__(self, state: int) -> None:
        self.state = state

    def below(self, limit: int) -> int:
        self.state = self.state * _MULTIPLIER % MODULUS
        return self.state * limit // MODULUS

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(1_000_001) / 1_000_000

    def choice(self, options: Sequence[Item]) -> Item:
        return options[self.below(len(options))]

    def shuffle(self, options: list[Any]) -> None:
        for last in range(len(options) - 1, 0, -1):
            other = self.below(last + 1)
            options[last], options[other] = options[other], options[last]


def seeded(seed: int) -> Rng:
    """Scrambles the seed, because neighbouring states give related sequences."""
    mixed = seed + 0x9E3779B9
    for _ in range(3):
        mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return Rng(1 + mixed % (MODULUS - 1))
