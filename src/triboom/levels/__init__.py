"""The campaigns' level files, and the workshop for Python. docs/levels.md is its manual."""

from ..play.errors import IllegalMoveError
from ..play.puzzle import Level, Position
from ..workshop.errors import LevelFileError
from ..workshop.files import CAMPAIGNS, level_text, load_level
from ..workshop.grades import grade_all
from ..workshop.kit import generate
from ..workshop.proving import Proof, solve
from ..workshop.runs import Grade, grade

__all__ = [
    "CAMPAIGNS",
    "Grade",
    "IllegalMoveError",
    "Level",
    "LevelFileError",
    "Position",
    "Proof",
    "generate",
    "grade",
    "grade_all",
    "level_text",
    "load_level",
    "solve",
]
