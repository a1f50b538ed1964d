"""The sound of Triple Fruit."""

from builder.audio.packing import pack
from builder.audio.triple_fruit.effects import EFFECTS
from builder.audio.triple_fruit.score import SCORE


def make() -> dict[str, bytes]:
    return pack("triple-fruit", EFFECTS, SCORE)
