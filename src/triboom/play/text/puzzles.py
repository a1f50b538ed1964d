"""Words that both puzzles use."""

BUTTONS = {
    "undo": "Undo",
    "hint": "Hint",
    "restart": "Restart",
    "retry": "Retry",
    "next": "Next",
    "relax": "Relaxed",
    "rotate": "Rotate",
    "roll": "Roll",
}

LEVEL = "Level {number}"
WON = "Level Complete"
PRAISE = ("Nicely done!", "Great play!", "Perfect!")
THIRD_STAR = "The third star needs a win without Undo or Hint."
CAMPAIGN_DONE = "That was the last level. Go back for every star!"
UNDONE = "Move undone."
SCORE = "Score {score}."

NO_SUCH_LEVEL = "Levels go from 1 to {count}."
LEVEL_NOT_LOADED = "That level could not be loaded. Check your connection and try again."
NOT_KEPT = "This browser is not keeping your progress. You can still play."
DAMAGED_SAVE = "A saved game was damaged, so it has been set aside."
NEWER_SAVE = "A saved game comes from a newer version, so it has been set aside."
