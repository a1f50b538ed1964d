"""Brings the package's built site up to date."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from .deno import deno
from .paths import BUILT, GENERATED, NODE_MODULES, ROOT
from .steps import ASSETS, BUNDLE, Step, digest, write_folder

_FOR_THE_BUNDLE = (".json", ".ts")  # imported by the TypeScript, and not shipped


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
    # Some steps import the package, which is not installed yet.
    search_path = filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")])
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(search_path)}
    command = [sys.executable, "-m", "builder", step.module]
    if subprocess.run(command, cwd=ROOT, env=environment).returncode:
        raise SystemExit(f"The build failed in builder.{step.module}.")
