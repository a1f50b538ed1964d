"""Bundles each page's TypeScript and style sheet."""

import json
import tempfile
from pathlib import Path

from .deno import deno
from .paths import WEB
from .three import slim_three

ENTRIES = ("*/main.ts", "*/worker.ts", "*/style.css")
# MicroPython's loader names Node's modules, which a browser never reaches.
_LEFT_OUT = ("node:*", "fs", "path", "url", "*.woff2", "*.webp", "*.svg")

# V8 then compiles a script on another thread as it downloads, and not call by call on the page's.
_EAGER = b"//# allFunctionsCalledOnLoad\n"


def make() -> dict[str, bytes]:
    sources = [path.relative_to(WEB) for entry in ENTRIES for path in sorted(WEB.glob(entry))]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "made")
        deno(
            "bundle",
            "--quiet",
            "--minify",
            f"--import-map={_import_map(Path(scratch))}",
            "--platform=browser",
            *(f"--external={name}" for name in _LEFT_OUT),
            f"--outdir={folder}",
            *(source.as_posix() for source in sources),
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
