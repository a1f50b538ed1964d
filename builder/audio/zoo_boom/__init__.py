"""The sound of Zoo Boom."""

from builder.audio.packing import pack
from builder.audio.zoo_boom.effects import EFFECTS
from builder.audio.zoo_boom.score import SCORE


def make() -> dict[str, bytes]:
    return pack("zoo-boom", EFFECTS, SCORE)
