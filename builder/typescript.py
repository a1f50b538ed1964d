"""Writes the TypeScript types of the messages that `play/` declares."""

import importlib
import json
import types
import typing
from collections.abc import Iterator

from .paths import PLAY

_SIMPLE: dict[object, str] = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    type(None): "null",
    typing.Any: "unknown",
}


def make() -> dict[str, bytes]:
    files = {}
    for source in sorted(PLAY.rglob("messages.py")):
        parts = source.relative_to(PLAY.parent.parent).with_suffix("").parts
        folder = "shared" if source.parent == PLAY else source.parent.name.replace("_", "-")
        declared = _declarations(importlib.import_module(".".join(parts)))
        files[f"{folder}/messages.ts"] = "".join(declared).encode()
    return files


def _declarations(module: types.ModuleType) -> Iterator[str]:
    for name, value in vars(module).items():
        if typing.is_typeddict(value):
            fields = typing.get_type_hints(value).items()
            body = "".join(f"  {key}: {_spell(hint)};\n" for key, hint in fields)
            yield f"export interface {name} {{\n{body}}}\n"
        elif typing.get_origin(value):
            yield f"export type {name} = {_spell(value)};\n"


def _spell(hint: object) -> str:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if isinstance(hint, type) and typing.is_typeddict(hint):
        return hint.__name__
    if origin is None:
        return _SIMPLE[hint]
    if origin is typing.Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [_spell(argument) for argument in arguments]
    if origin in (types.UnionType, typing.Union):
        return " | ".join(parts)
    forms = {list: "Array<{}>", tuple: "[{}]", dict: "Record<{}>"}
    return forms[origin].format(", ".join(parts))
