"""What a cell can hold. Each is one byte, chosen so that a board prints as text.

Saves hold these bytes: none may change its meaning.
"""

from __future__ import annotations

ANIMAL_NAMES = ("parrot", "elephant", "duck", "frog", "lion")
POWER_UP_NAMES = ("skunk", "tiger", "chameleon")

HOLE, EMPTY, RANDOM = b"._?"
SKUNK, ROW_TIGER, COLUMN_TIGER, COCONUT = b"SHVC"
ANIMALS = b"PEDFL"
CAGES = b"pedfl"  # these two rows follow the order of ANIMALS
CHAMELEONS = b"56789"
CRATES = b"123"


def _table(codes: bytes) -> bytes:
    """For each byte, 0 or its place in `codes` counted from 1: the quickest test there is."""
    table = bytearray(128)
    for index, code in enumerate(codes):
        table[code] = index + 1
    return bytes(table)


IS_ANIMAL = _table(ANIMALS)
IS_CAGE = _table(CAGES)
IS_CHAMELEON = _table(CHAMELEONS)
IS_CRATE = _table(CRATES)
IS_TIGER = _table(b"HV")
IS_POWER_UP = _table(b"SHV" + CHAMELEONS)
IS_OBSTACLE = _table(CRATES + CAGES)
STAYS_PUT = _table(b"." + CRATES + CAGES)

# The first word of a look is the piece's kind.
LOOKS = {SKUNK: "skunk", ROW_TIGER: "tiger-row", COLUMN_TIGER: "tiger-column", COCONUT: "coconut"}
for _index, _name in enumerate(ANIMAL_NAMES):
    LOOKS[ANIMALS[_index]] = _name
    LOOKS[CAGES[_index]] = "cage-" + _name
    LOOKS[CHAMELEONS[_index]] = "chameleon-" + _name
for _index, _code in enumerate(CRATES):
    LOOKS[_code] = f"crate-{_index + 1}"

_COUNTED: dict[str, bytes] = {}


def counts_toward(goal: str, code: int) -> bool:
    """Whether the going of this piece brings `goal` one nearer."""
    if goal == "any":
        return bool(IS_ANIMAL[code])
    return goal == "board" or LOOKS[code].startswith(goal)


def counted_by(goal: str) -> bytes:
    """`counts_toward` as a table, because searches and cues ask it so often."""
    if goal not in _COUNTED:
        _COUNTED[goal] = bytes([code in LOOKS and counts_toward(goal, code) for code in range(128)])
    return _COUNTED[goal]
