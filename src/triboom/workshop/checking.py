"""Checks one level file, and words the result."""

from pathlib import Path

from .errors import LevelFileError
from .files import load_level, store_solution
from .proving import Proof, solve


def check_file(path: Path, seconds: float, write: bool) -> tuple[int, str]:
    """The exit status that this file earns, and a line about it."""
    try:
        level = load_level(path)
        proof = solve(level, seconds)
        note = ""
        if proof.solved and proof.moves != level.solution and write:
            store_solution(path, proof.moves)
            note = " (line stored)"
        elif level.solution and proof.moves != level.solution:
            note = " (the file's own solution does not win)"
    except LevelFileError as error:
        return error.exit_status, str(error)
    return 0 if proof.solved else 1, f"{path}: {describe(proof, seconds)}{note}"


def describe(proof: Proof, seconds: float) -> str:
    if proof.solved:
        return f"winnable in {len(proof.moves)} move{'s' * (len(proof.moves) != 1)}"
    if proof.verdict == "unknown":
        return f"no win found in {seconds:g} s; there may still be one, so try a larger --seconds"
    return "unwinnable: every line of play was tried"
