"""Zoo Boom's words."""

GOAL_NAMES = {
    "parrot": "Red Parrots",
    "elephant": "Blue Elephants",
    "duck": "Yellow Ducks",
    "frog": "Green Frogs",
    "lion": "Orange Lions",
    "any": "tiles",
    "board": "tiles on the board",
    "crate": "crates",
    "cage": "cages",
    "coconut": "coconuts",
}
COLLECT = "collect {animals}"
MISSIONS = {  # for one, and for more
    "any": ("clear a tile", "clear {count} tiles"),
    "board": ("clear the whole board", "clear the whole board"),
    "crate": ("break a crate", "break {count} crates"),
    "cage": ("open a cage", "open {count} cages"),
    "coconut": ("bring down a coconut", "bring down {count} coconuts"),
}
MISSIONS_LEFT = dict(MISSIONS, board=("clear the last tile", "clear the last {count} tiles"))
AND = " and "
USUAL_TIP = "Tap two or more alike. Bigger groups score far more!"

LEFT_TO_DO = "You still had to {missions}."
OUT_OF_MOVES = "Out of Moves"
RELAXED_HELP = "Relaxed plays on without a limit, for 1\u00a0star."
STUCK = "No Groups Left"
STUCK_HELP = "Undo a few moves, or retry."

PIECES = {
    "skunk": "skunk",
    "tiger-row": "tiger, along its row",
    "tiger-column": "tiger, along its column",
    "coconut": "coconut",
}
PIECES_WITH_DETAIL = {
    "cage": "caged {}",
    "chameleon": "{} chameleon",
    "crate": "crate of strength {}",
}
PIECE_AT = "{piece}, column {col}, row {row}"
IN_GROUP = ", group of {count}"
ALONE = "It has no neighbour of its kind."
CANNOT_TAP = "That cannot be tapped."
CLEARED = "Cleared {count} for {points} points."
RESHUFFLED = "No groups were left, so the board was shuffled."
RELAXED = "The move limit is lifted."
GOAL_LEFT = "{name} left: {count}."
MOVES_LEFT = "Moves left: {count}."

CHAPTERS = (
    "Sunny Savanna",
    "Tiger Trail",
    "Coconut Cove",
    "Watering Hole",
    "Parrot Peaks",
    "Baobab Grove",
    "Frog Lagoon",
    "Dusty Dunes",
    "Elephant Walk",
    "Misty Falls",
    "Duck Delta",
    "Bamboo Maze",
    "Skunk Hollow",
    "Moonlit Plains",
    "Lion's Lookout",
)
