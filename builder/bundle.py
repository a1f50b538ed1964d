"""Bundles each page's TypeScript and style sheet."""

import tempfile
from pathlib import Path

from .deno import deno
from .paths import WEB

ENTRIES = ("*/main.ts", "*/worker.ts", "*/style.css")
# MicroPython's loader names Node's modules, which a browser never reaches.
_LEFT_OUT = ("node:*", "fs", "path", "url", "*.woff2", "*.webp", "*.svg")


def make() -> dict[str, bytes]:
    sources = [path.relative_to(WEB) for entry in ENTRIES for path in sorted(WEB.glob(entry))]
    with tempfile.TemporaryDirectory() as folder:
        deno(
            "bundle",
            "--quiet",
            "--minify",
            "--platform=browser",
            *(f"--external={name}" for name in _LEFT_OUT),
            f"--outdir={folder}",
            *(source.as_posix() for source in sources),
        )
        made = [path for path in Path(folder).rglob("*") if path.is_file()]
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in made}
