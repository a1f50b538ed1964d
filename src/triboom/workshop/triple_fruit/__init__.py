"""Triple Fruit's part of the workshop."""

from ...play.triple_fruit.bots import careful, careless
from ...play.triple_fruit.search import solve
from ..kit import Kit
from .generator import generate

KIT = Kit(careless=careless, careful=careful, bots_version=1, solve=solve, generate=generate)
