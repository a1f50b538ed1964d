"""Imports a game in MicroPython and saves its memory, so that no page has to import it."""

import re
import struct
import tempfile
from pathlib import Path

import numpy as np

from .deno import deno
from .vendor import MICROPYTHON

_START = """
from play.bridge import through_json
from {module} import create
call = through_json(create().handle)
"""
_CHANGED_STRETCH = re.compile(rb"\x01(?:\x00{0,64}+\x01)*+")  # short gaps cost less than headers


def snapshot(rom: bytes, module: str) -> bytes:
    """What differs from a fresh runtime's memory, as runs: an address, a length and the bytes."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rom").write_bytes(rom)
        deno(
            *("run", "--quiet", "--no-config", "--allow-read", "--allow-env", "--allow-write"),
            str(Path(__file__).with_suffix(".js")),
            (MICROPYTHON / "micropython.mjs").resolve().as_uri(),
            folder,
            _START.format(module=module),
        )
        fresh, ready = (np.fromfile(Path(folder, name), np.uint8) for name in ("fresh", "ready"))
    runs = [run.span() for run in _CHANGED_STRETCH.finditer((fresh != ready).tobytes())]
    return b"".join(
        struct.pack("<II", start, end - start) + ready[start:end].tobytes() for start, end in runs
    )
