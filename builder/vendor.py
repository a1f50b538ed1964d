"""The third-party files that the site carries as they are, and their licences."""

import io

from fontTools import subset
from fontTools.ttLib import TTFont

from .paths import DISPLAY_FONT, NODE_MODULES

MICROPYTHON = NODE_MODULES / "@micropython/micropython-webassembly-pyscript"
_CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), 0x2013, 0x2014, 0x2019, 0x2026]


def make() -> dict[str, bytes]:
    return {
        "shared/micropython.wasm": (MICROPYTHON / "micropython.wasm").read_bytes(),
        "shared/display.woff2": _display_font(),
    }


def _display_font() -> bytes:
    font = TTFont(DISPLAY_FONT, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False))
    subsetter.populate(unicodes=_CHARACTERS)
    subsetter.subset(font)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
