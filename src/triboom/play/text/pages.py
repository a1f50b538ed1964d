"""Words written into the pages themselves."""

SITE = "Triboom"
SITE_PITCH = "Three quick, colourful games that open at once and need no account."
GAMES = {
    "zoo-boom": ("Zoo Boom", "Tap groups of animals and set off skunks."),
    "triple-fruit": ("Triple Fruit", "Pick three of a kind before the plate fills."),
    "boom-portrait": ("Boom Portrait", "Throw balls at any picture."),
}

PLAY = "Play"
LEVEL = "Level"
SCORE = "Score"
MOVES = "Moves"
UNLIMITED = "No limit"
GOALS = "Goal"
DONE = "done"
STARS = "stars"
STARS_EARNED = "{stars} of 3 stars"
BOARD = "Board. Arrow keys move the cursor, and Enter or Space plays."
HOME = "All games"
SETTINGS = "Settings"
CLOSE = "Close"
CANCEL = "Cancel"
MAP = "Map"
DAILY = "Daily"
STOP = "Level {number}, {stars} of 3 stars"
LOCKED_STOP = "Level {number}, locked"
SHARE = "Share"
LINK = "Link to this level"
COPY = "Copy link"
SEND = "Send"
COPIED = "Link copied."
NOT_COPIED = "The link is selected: copy it from there."
BACKUP = "Keep your stars safe, or move them to another browser."
EXPORT = "Export"
IMPORT = "Import"
SWITCHES = {"music": "Music", "effects": "Effects", "vibration": "Vibration"}

TROUBLES = {
    "no-webgl": "This game needs WebGL 2, which this browser lacks or has switched off.",
    "no-webassembly": "This game needs WebAssembly, which this browser lacks or has switched off.",
    "failed": "The game could not load. Check your connection, then reload the page.",
    "slow": "Still loading. The game needs JavaScript, and must be opened from a web server.",
}
