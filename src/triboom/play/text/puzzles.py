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
DAILY = "Daily"
SHARED = "Challenge"
STAR_COUNT = "{stars} / {most}"
SCORE_LABEL = "Score"
TO_BEAT = "Beat {score}"
BEATEN = "You beat {score}!"
NOT_BEATEN = "The score to beat is still {score}."
CHALLENGE = "Can you beat my {score} points?"
INVITATION = "Can you win this level?"
WON = "Level Complete"
PRAISE = ("Nicely done!", "Great play!", "Perfect!")
NEXT_STAR = "{praise} Just {missing} more for the next star."
HELP_IS_FREE = "Help is free, but the third star needs a win without it."
THIRD_STAR = "The third star needs a win without Undo or Hint."
CAMPAIGN_DONE = "That was the last level. Go back for every star!"
RESTARTED = "A fresh start! If that was a slip, Undo takes it back."
UNDONE = "Move undone."
SCORE = "Score {score}."

HINT = "Hint: {piece}"
NO_WIN_FOUND = "No sure win found. This looks best, or you can Undo."
PROVEN_LOST = "No taps can win from here, not even this one. Undo to get back on track."
NO_HINT = "The hint could not be loaded. Check your connection and try again."

NO_SUCH_LEVEL = "Levels go from 1 to {count}."
LEVEL_NOT_LOADED = "That level could not be loaded. Check your connection and try again."
NOT_KEPT = "This browser is not keeping your progress. You can still play."
DAMAGED_SAVE = "A saved game was damaged, so it has been set aside."
NEWER_SAVE = "A saved game comes from a newer version, so it has been set aside."
DAMAGED_LINK = "That link is damaged or cut short, so here is your own game."
NEWER_LINK = "That link comes from a newer version, so here is your own game."
IMPORTED = "Progress imported. Your best results are all kept."
NOT_A_BACKUP = "That is not a Triboom progress file. Nothing was changed."
NEWER_BACKUP = "That file comes from a newer version. Nothing was changed."
BACKUP_TOO_LARGE = "That file is over 1 MB, so it is not a progress file. Nothing was changed."
