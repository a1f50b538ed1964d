"""Launches the cubes. They touch nothing, so the page can fly them with no further help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .lane import CUBES

if TYPE_CHECKING:
    from ..rng import Rng
    from .messages import Cube

COLOURS = (0xFF8A1F, 0xFFD23F, 0xF5402C)  # orange, yellow, red
_SPREAD = 1500


def burst(rng: Rng) -> list[Cube]:
    def between(low: int, high: int) -> int:
        return low + rng.below(high - low + 1)

    cubes: list[Cube] = []
    for number in range(CUBES):
        x, y = between(100, _SPREAD) * (1 if number % 2 else -1), between(-_SPREAD, _SPREAD)
        cubes.append(
            {
                "start": (x, y),
                "velocity": (x * between(3, 6), between(4500, 8500) + 2 * y, between(-2000, 7000)),
                "spin": (between(3000, 9000), between(-9000, 9000), between(-9000, 9000)),
                "size": between(320, 580),
                "life": between(1000, 1500),
                "colour": COLOURS[number % len(COLOURS)],
            }
        )
    return cubes
