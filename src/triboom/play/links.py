"""A level and a score to beat, as text for a link: `FORMAT.PAYLOAD.CHECKSUM`.

The payload is deflated JSON in URL-safe base 64. It holds the whole level, so the link opens on
any site and in any later release, whatever its campaign.
"""

from __future__ import annotations

import json
import zlib
from binascii import a2b_base64, b2a_base64, crc32
from typing import TYPE_CHECKING

from . import checks
from .errors import BadDataError

if TYPE_CHECKING:
    from collections.abc import Callable

    from .checks import Data
    from .puzzle import Level

LINK_FORMAT = 1
LONGEST_LINK = 12_000


def write_link(level: Level, score: int) -> str:
    packed = zlib.compress(json.dumps([level.data, score], separators=(",", ":")).encode())
    payload = b2a_base64(packed).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    return f"{LINK_FORMAT}.{payload}.{_checksum(payload)}"


def read_link(link: str, read_level: Callable[[Data], Level]) -> tuple[Level, int]:
    """Raises BadDataError."""
    # A link pasted from a sentence often brings its full stop or bracket along.
    parts = checks.string(link, "link", LONGEST_LINK).rstrip(".,;:!?)]>'\" ").split(".")
    checks.version({"link": checks.number_in(parts[0])}, "link", LINK_FORMAT)
    if len(parts) != 3 or parts[2] != _checksum(parts[1]):
        raise BadDataError("link", "is incomplete or altered")
    try:
        packed = a2b_base64((parts[1].replace("-", "+").replace("_", "/") + "==").encode())
        data, score = json.loads(checks.string(zlib.decompress(packed).decode(), "link", 50_000))
    except Exception:  # the two Pythons raise different things at every one of these steps
        raise BadDataError("link", "does not hold a level") from None
    return read_level(checks.table(data, "level")), checks.whole(score, "score")


def _checksum(payload: str) -> str:
    return f"{crc32(payload.encode()):08x}"
