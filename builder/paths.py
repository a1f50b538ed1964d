"""Where the build reads and writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
GENERATED = WEB / "generated"
PLAY = ROOT / "src" / "triboom" / "play"
CACHE = ROOT / ".build"
BUILT = ROOT / "src" / "triboom" / "site" / "built"
DISPLAY_FONT = NODE_MODULES / "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2"
