"""Boom Portrait's words."""

HOW_TO_PLAY = "Move mouse to aim — click or press Space to throw."
HOW_TO_TOUCH = "Drag to aim — lift your finger to throw."
LANE = "Lane. A and D or the arrow keys aim, Space throws, and R resets."
SCORE = "Score:"
URL_FIELD = "Image URL"
PLACEHOLDER = "Paste an image URL to replace the target"
APPLY = "Apply Image"
CHOOSE = "Choose a file"
TIP = "Tip: you can swap the target image any time."
RESET = "Reset"
SOUND = "Sound"
SHIRT = ("Replace", "this image")

INVITATION = "Hit the image target to make it explode."
BOOM = "Boom."
WAS_RESET = "Reset."
LOADING = "Loading the image…"
APPLIED = "Image applied."
BAD_URL = "Could not load that image URL."
BAD_FILE = "Could not load that image file."
TOO_HEAVY = "It is larger than {} MB."
TOO_LARGE = "It has more than {} megapixels."
TOO_SLOW = "It took more than {} seconds."

ON_TARGET = "On target."
NEAR = ("Target to the left.", "Target to the right.")
FAR = ("Target far to the left.", "Target far to the right.")
