"""The input that a page closed on, a moment before Python could answer it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from . import checks
from .errors import BadDataError

if TYPE_CHECKING:
    from .messages import Request

_MOVING_BUTTONS = ("undo", "restart", "retry", "relax", "rotate")


def unanswered_move(kept: str, board: object) -> Request | None:
    """What `kept` asks for, if it changes a position and was made on this very board."""
    try:
        data = checks.parse(kept)
        request = checks.table(data.get("request"), "request")
        if data.get("board") != json.loads(json.dumps(board)):
            return None
        if request.get("do") == "press":
            return {"do": "press", "piece": checks.whole(request.get("piece"), "piece")}
        return {"do": "button", "name": checks.name(request.get("name"), "name", _MOVING_BUTTONS)}
    except BadDataError:
        return None
