"""The steps of the build. A step runs again only when one of its sources has changed."""

import hashlib
import importlib
import shutil
from dataclasses import dataclass
from pathlib import Path

from .paths import CACHE, ROOT

_EVERY_STEP = ("pyproject.toml", "web/deno.lock", "builder/*.py")


@dataclass(frozen=True)
class Step:
    """`module` has a `make()` that returns files by name."""

    module: str
    sources: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return CACHE / self.module / self.fingerprint()

    def source_files(self) -> set[Path]:
        return {path for pattern in _EVERY_STEP + self.sources for path in ROOT.glob(pattern)}

    def fingerprint(self) -> str:
        paths = self.source_files()
        return digest({path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths})

    def run(self) -> None:
        folder = self.folder
        files = importlib.import_module(f"builder.{self.module}").make()
        shutil.rmtree(folder.parent, ignore_errors=True)
        write_folder(folder, files)

    def files(self) -> dict[str, bytes]:
        return read_folder(self.folder)


def digest(files: dict[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def read_folder(folder: Path) -> dict[str, bytes]:
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """The folder appears whole or not at all, so an interrupted build is never taken as done."""
    if folder.is_dir() and read_folder(folder) == files:
        return
    draft = folder.with_name(folder.name + ".draft")
    shutil.rmtree(draft, ignore_errors=True)
    for name, content in files.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(content)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)


_ART = ("builder/art/*.py", "builder/art/zoo_boom/*.py")
_AUDIO = ("builder/audio/**/*.py",)
_PLAY = ("src/triboom/play/**/*.py",)
_PORTRAIT_PLAY = ("src/triboom/play/boom_portrait/*.py", "src/triboom/play/text/boom_portrait.py")

ASSETS = (
    Step("audio.zoo_boom", _AUDIO),
    Step("audio.triple_fruit", _AUDIO),
    Step("art.zoo_boom", _ART),
    Step("art.triple_fruit", (*_ART, "builder/art/triple_fruit/*.py")),
    Step("audio.boom_portrait", _AUDIO),
    Step("art.boom_portrait", (*_ART, "builder/art/boom_portrait/*.py", *_PORTRAIT_PLAY)),
    Step("art.icons", _ART),
    Step("art.maps", ("builder/art/**/*.py", "src/triboom/play/shelf.py")),
    Step("bytecode", (*_PLAY, "builder/snapshot.js")),
    Step("typescript", ("src/triboom/play/**/messages.py",)),
    Step("campaigns", (*_PLAY, "src/triboom/workshop/*.py", "src/triboom/levels/*/*.toml")),
    Step("vendor"),
)
BUNDLE = Step(
    "bundle",
    ("web/deno.json", "web/*/*.ts", "web/*/*.css", "web/generated/*/*", "builder/three/*.py"),
)
