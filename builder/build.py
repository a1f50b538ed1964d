"""Brings the package's built site up to date."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from .deno import deno
from .paths import BUILT, GENERATED, NODE_MODULES, ROOT
from .steps import ASSETS, BUNDLE, Step, digest, write_folder

_FOR_THE_BUNDLE = (".json", ".ts")


def build() -> None:
    stale = [step for step in ASSETS if not step.folder.is_dir()]
    if stale or not NODE_MODULES.is_dir():
        deno("install", "--quiet", "--frozen")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(_run_apart, stale))
    files = {name: content for step in ASSETS for name, content in step.files().items()}
    generated = {name: files.pop(name) for name in list(files) if name.endswith(_FOR_THE_BUNDLE)}
    write_folder(GENERATED, generated)
    if not BUNDLE.folder.is_dir():
        _run_apart(BUNDLE)
    files |= BUNDLE.files()
    write_folder(BUILT, files | {"release.txt": digest(files).encode()})


def _run_apart(step: Step) -> None:
    print(f"Building {step.module}", file=sys.stderr)
    if subprocess.run([sys.executable, "-m", "builder", step.module], cwd=ROOT).returncode:
        raise SystemExit(f"The build failed in builder.{step.module}.")
