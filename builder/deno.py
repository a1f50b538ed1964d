"""Runs the pinned Deno, which installs, bundles and checks the TypeScript."""

import os
import subprocess
from importlib.metadata import distribution

from .paths import WEB


def executable() -> str:
    # deno.find_deno_bin() looks in the wrong place inside pip's isolated build.
    package = distribution("deno")
    for file in package.files or []:
        if file.name in ("deno", "deno.exe"):
            return str(package.locate_file(file))
    raise SystemExit("Deno publishes no build for this platform, so install Triboom's wheel.")


def deno(*arguments: str) -> None:
    environment = {"DENO_NO_UPDATE_CHECK": "1", "DENO_TLS_CA_STORE": "mozilla,system", **os.environ}
    subprocess.run([executable(), *arguments], cwd=WEB, env=environment, check=True)
