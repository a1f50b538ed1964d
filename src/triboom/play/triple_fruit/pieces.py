"""The kinds of piece. A kind's code is its letter in a level file."""

FRUIT_NAMES = (
    "onion",
    "peach",
    "banana",
    "kiwi",
    "orange",
    "cucumber",
    "strawberry",
    "watermelon",
    "grapes",
    "pear",
    "pineapple",
    "blueberry",
)
FRUIT = b"OPBKRCSWGEIU"
UNDEALT = ord("?")
ROCK = ord("#")
BOOT = ord("L")
STRENGTH = {ord("1"): 1, ord("2"): 2, ord("3"): 3}  # the triples that a cracked rock withstands

IS_FRUIT = bytes([code == UNDEALT or code in list(FRUIT) for code in range(128)])
NAMES = dict(zip(FRUIT, FRUIT_NAMES))
NAMES.update(dict.fromkeys(STRENGTH, "cracked"))
NAMES.update({ROCK: "rock", BOOT: "boot"})


def odd_kind(kinds: list[int]) -> int | None:
    """A fruit among `kinds` that does not come in threes."""
    for kind in FRUIT:
        if kinds.count(kind) % 3:
            return kind
    return None
