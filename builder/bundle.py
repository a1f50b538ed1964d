"""Bundles each page's TypeScript and style sheet."""

import json
import tempfile
from pathlib import Path

from .deno import deno
from .paths import WEB
from .three import slim_three

# A page's scripts are not modules, so that a service worker keeps them compiled.
_ENTRIES = {"iife": ("*/main.ts", "*/early.ts"), "esm": ("*/worker.ts", "*/style.css")}
# MicroPython's loader names Node's modules, which a browser never reaches.
_LEFT_OUT = ("node:*", "fs", "path", "url", "*.woff2", "*.webp", "*.svg")

# V8 then compiles a script on another thread as it downloads, and not call by call on the page's.
_EAGER = b"//# allFunctionsCalledOnLoad\n"


def make() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        folder, import_map = Path(scratch, "made"), _import_map(Path(scratch))
        for form, entries in _ENTRIES.items():
            sources = [path for entry in entries for path in sorted(WEB.glob(entry))]
            deno(
                "bundle",
                "--quiet",
                "--minify",
                f"--format={form}",
                f"--import-map={import_map}",
                "--platform=browser",
                *(f"--external={name}" for name in _LEFT_OUT),
                f"--outdir={folder}",
                *(source.relative_to(WEB).as_posix() for source in sources),
            )
        made = [path for path in folder.rglob("*") if path.is_file()]
        return {
            path.relative_to(folder).as_posix(): (_EAGER if path.name == "main.js" else b"")
            + path.read_bytes()
            for path in made
        }


def _import_map(folder: Path) -> Path:
    for name, source in slim_three().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, "utf-8")
    imports = json.loads((WEB / "deno.json").read_bytes())["imports"]
    imports |= {f"{name}/": package.replace(":", ":/") + "/" for name, package in imports.items()}
    imports["three"] = (folder / "three.js").as_uri()
    imports["three/addons/"] = (folder / "addons").as_uri() + "/"
    (folder / "imports.json").write_text(json.dumps({"imports": imports}))
    return folder / "imports.json"
