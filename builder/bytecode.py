"""Compiles `play/` for MicroPython: one ROM for each entry, holding only what it imports."""

import ast
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross
from mpremote.romfs import VfsRomWriter

from .paths import PLAY
from .snapshot import snapshot

ENTRIES = ("session", "jobs")  # a game's page and its worker

# MicroPython ignores annotations, so this is all that typed code needs of these modules.
STAND_INS = {
    "__future__": "annotations = None",
    "typing": "TYPE_CHECKING = False\ndef cast(_, value): return value",
}

Folder = dict[str, "Folder | bytes"]


def make() -> dict[str, bytes]:
    return {
        f"{entry.parent.name.replace('_', '-')}/{entry.stem}.rom": snapshot(
            _rom(entry), f"play.{entry.parent.name}.{entry.stem}"
        )
        for name in ENTRIES
        for entry in sorted(PLAY.glob(f"*/{name}.py"))
    }


def _imports(module: Path) -> set[Path]:
    """What a module's top level imports from `play/`, which leaves out type-only imports."""
    found = {folder / "__init__.py" for folder in module.parents if folder.is_relative_to(PLAY)}
    for node in ast.parse(module.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and node.level:
            base = module.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            candidates = [base, *(base / alias.name for alias in node.names)]
            found.update(path.with_suffix(".py") for path in candidates)
    return {path for path in found if path.is_file()}


def _rom(entry: Path) -> bytes:
    modules = [entry]
    for module in modules:
        modules += sorted(_imports(module) - set(modules))
    library: Folder = {f"{name}.mpy": _compile(code, name) for name, code in STAND_INS.items()}
    for module in modules:
        path = module.relative_to(PLAY.parent)
        folder = library
        for part in path.parent.parts:
            inner = folder.setdefault(part, {})
            assert isinstance(inner, dict)
            folder = inner
        folder[f"{path.stem}.mpy"] = _compile(module.read_text("utf-8"), path.as_posix())
    writer = VfsRomWriter()
    _write(writer, {"lib": library})
    return bytes(writer.finalise())


def _write(writer: VfsRomWriter, folder: Folder) -> None:
    for name, content in folder.items():
        if isinstance(content, bytes):
            writer.mkfile(name, content)
        else:
            writer.opendir(name)
            _write(writer, content)
            writer.closedir()


@cache
def _compile(code: str, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "module.py")
        source.write_text(code, "utf-8")
        compiler = mpy_cross.run("-s", name, str(source), stderr=subprocess.PIPE, text=True)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise SyntaxError(f"MicroPython cannot compile {name}:\n{complaint}")
        return source.with_suffix(".mpy").read_bytes()
