"""Zoo Boom's bots, solver and generator."""

from ...play.zoo_boom.search import solve
from ..kit import Kit
from .bots import BOTS_VERSION, careful, careless
from .generator import generate

KIT = Kit(careless, careful, BOTS_VERSION, solve, generate)
