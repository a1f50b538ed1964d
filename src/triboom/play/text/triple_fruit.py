"""Triple Fruit's words."""

USUAL_TIP = "Three alike vanish. Don't fill all seven slots!"
CHOOSE = "Tap what to roll off your plate."

PLATE_FULL = "Plate Full"
ROLL_HELP = "Roll one back to make room, and play on."
ONE_ROLL_TOO_FEW = "No two fruit match, so one Roll will not be enough."
UNDO_HELP = "Undo a few taps, or retry."

NO_ROLLS = "No Rolls are left."
NO_ROTATES = "No Rotates are left."
NOTHING_TO_ROLL = "Roll takes a fruit off your plate, and your plate is empty."
TRY_ROLL = "Rotate can't save this plate, so it cost nothing. Try Roll."
TRY_UNDO = "Rotate can't save this plate, so it cost nothing. Try Undo."
ROTATE_FAILED = "Rotate could not start, so it cost nothing. Try again."

CRACKED_ROCK = "cracked rock"
FREE = "{piece}, {free} free, {held} on the plate"
COVERED = "{piece}, under {holders}"
ON_PLATE = "{piece}, in slot {slot} of the plate"
CRUMBLES_AFTER = "cracked rock, triples until it crumbles: {count}"
ROCK_STAYS = "A rock cannot be moved."
TOOK = "Took {piece}."
TRIPLE = "Triple, for {points} points."
CRUMBLED = "A rock crumbled."
ROLLED = "Rolled {piece} back to the pile."
TOSSED = "Threw the {piece} away."
ROLL_CANCELLED = "Roll cancelled."
ROTATED = "The pile was dealt anew."
PLATE = "Plate: {pieces}. Empty slots: {room}."
PLATE_EMPTY = "The plate is empty."
FRUIT_LEFT = "Fruit in the pile: {count}."

CHAPTERS = (
    "Picnic Lawn",
    "Peach Orchard",
    "Banana Bay",
    "Kiwi Hills",
    "Orange Grove",
    "Cucumber Creek",
    "Strawberry Patch",
    "Melon Meadow",
    "Grape Terrace",
    "Pear Lane",
    "Pineapple Point",
    "Blueberry Woods",
    "Market Square",
    "Harvest Fair",
    "Grand Feast",
)
