"""Levels for tests."""

from functools import cache

from triboom.play.backup import PUZZLES as PUZZLES
from triboom.play.zoo_boom.level import ZooLevel
from triboom.workshop.files import CAMPAIGNS, load_campaigns


@cache
def _campaigns():
    return load_campaigns(CAMPAIGNS)


def campaign(game):
    return _campaigns()[game]


def zoo(board, **keys):
    """`board` is rows with spaces between them. The mission is out of reach unless one is given."""
    level = {"game": "zoo-boom", "board": "\n".join(board.split()), "goals": {"any": 9999}}
    return ZooLevel(level | keys)


def still_zoo(board, **keys):
    """A board with no refill, so that what is left can be drawn."""
    return zoo(board, **{"refill": False, "goals": {"board": True}} | keys)
