"""Drops the declarations and methods whose names no reachable code writes.

It reads Three.js by its layout, which its linter enforces: a block ends at the indent it began at.
"""

import re
from collections import defaultdict
from dataclasses import dataclass

_WORD = re.compile(r"[\w$]+")
_COMMENT = re.compile(r"^[ \t]*(?:/\*(?s:.*?)\*/|//.*)", re.MULTILINE)
_NAME_LIST = re.compile(r"^((?:im|ex)port {)([^}]*)(.*)", re.MULTILINE)
# A statement such as `Loader.prototype.x = 1` stays or goes with what it adds to.
_TOP_LEVEL = re.compile(
    r"^(?:(?:class|(?:async )?function\*?|const|let|var) ([\w$]+)|([\w$]+)\."
    r"|(?=(?:import|export|if|for) ))",
    re.MULTILINE,
)
_BODY = r"\(.*\) {\n(?s:.*?)^(?P=indent)};?\n"
_METHOD = re.compile(
    rf"^(?P<indent>\t)(?:(?:static|get|set|async) )?(?!constructor)(?P<name>\w+){_BODY}",
    re.MULTILINE,
)
_INNER_FUNCTION = re.compile(
    rf"^(?P<indent>\t+)(?:function |this\.)(?P<name>\w+)(?:(?: = (?:async )?function )?{_BODY}"
    r"| = (?P=name);\n)",
    re.MULTILINE,
)


@dataclass
class _Piece:
    """Some source, which is needed once all of these names are."""

    names: set[str]
    text: str


def without_comments(source: str) -> str:
    return _COMMENT.sub("", source)


def prune(modules: dict[str, str], used_by: str) -> dict[str, str]:
    pieces = {name: _pieces(source) for name, source in modules.items()}
    live = _reachable([piece for module in pieces.values() for piece in module], used_by)

    def narrow(found: re.Match[str]) -> str:
        names = [name for name in _WORD.findall(found[2]) if name in live]
        return found[1] + ", ".join(names) + found[3]

    return {
        name: _NAME_LIST.sub(narrow, "".join(it.text for it in module if it.names <= live))
        for name, module in pieces.items()
    }


def _pieces(source: str) -> list[_Piece]:
    heads = list(_TOP_LEVEL.finditer(source))
    pieces = [_Piece(set(), source[: heads[0].start()])]
    for head, end in zip(heads, [*(it.start() for it in heads[1:]), len(source)], strict=True):
        text, names = source[head.start() : end], set(filter(None, head.groups()))
        members = _METHOD if re.match(r"class (?!WebGLRenderer\b)", text) else _INNER_FUNCTION
        done = 0
        for member in members.finditer(text):
            pieces.append(_Piece(names, text[done : member.start()]))
            pieces.append(_Piece(names | {member["name"]}, member[0]))
            done = member.end()
        pieces.append(_Piece(names, text[done:]))
    return pieces


def _reachable(pieces: list[_Piece], used_by: str) -> set[str]:
    waiting = defaultdict(list)
    for piece in pieces:
        for name in piece.names:
            waiting[name].append(piece)
    live: set[str] = set()
    unread = [used_by, *(_NAME_LIST.sub("", piece.text) for piece in pieces if not piece.names)]
    while unread:
        for name in set(_WORD.findall(unread.pop())) - live:
            live.add(name)
            unread += [piece.text for piece in waiting[name] if piece.names <= live]
    return live
