#!/usr/bin/env python3
"""Sets up this checkout, which needs only Python, and then plays or tests it.

python3 run.py              play (any `triboom` arguments may follow)
python3 run.py test         run the tests (any pytest arguments may follow)
python3 run.py lint         run the linters and type checks
python3 run.py bench NAME   run bench/NAME.py
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
ENVIRONMENT = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)])}


def python(*arguments: str, cwd: Path = ROOT) -> None:
    status = subprocess.run([PYTHON, *arguments], cwd=cwd, env=ENVIRONMENT).returncode
    if status:
        sys.exit(status)


def install(for_tests: bool) -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    needed = project["build-system"]["requires"] + project["project"]["dependencies"]
    if for_tests:
        needed += project["dependency-groups"]["test"]
    record = VENV / "installed.txt"
    installed = record.read_text("utf-8").splitlines() if record.exists() else []
    version = f"Python {sys.version_info.major}.{sys.version_info.minor}"
    if {version, *needed} <= set(installed):
        return
    print("Installing into .venv", file=sys.stderr)
    clear = ["--clear"] if installed else []  # one with no record is somebody's own
    make_venv = [sys.executable, "-m", "venv", *clear, str(VENV)]
    if version not in installed and subprocess.run(make_venv).returncode:
        sys.exit("Python could not make a virtual environment; on Debian, install python3-venv.")
    python("-m", "pip", "install", "--quiet", *needed)
    record.write_text("\n".join([version, *needed]), "utf-8")


def get_browser() -> None:
    if shutil.which("chromium") or shutil.which("chromium-headless-shell"):
        return
    download = [PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"]
    if subprocess.run(download).returncode == 0:
        return
    if not shutil.which("apt-get"):
        sys.exit("No browser could be downloaded. Install Chromium, as `chromium` on the PATH.")
    print("Installing Debian's Chromium instead", file=sys.stderr)
    apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    install = [*apt, "install", "--yes", "chromium", "chromium-headless-shell"]
    subprocess.run(install, check=True, stdout=subprocess.DEVNULL)


def lint() -> None:
    python("-m", "ruff", "check")
    python("-m", "ruff", "format", "--check")
    python("-m", "mypy")
    for check in (["lint"], ["fmt", "--check"], ["check", "."]):
        python("-m", "deno", *check, cwd=ROOT / "web")


def main(arguments: list[str]) -> None:
    command = arguments[0] if arguments else ""
    install(for_tests=command in ("test", "lint", "bench"))
    python("-m", "builder")
    if command == "lint":
        lint()
    elif command == "test":
        get_browser()
        python("-m", "pytest", *arguments[1:])
    elif command == "bench":
        get_browser()
        python("-m", ".".join(arguments[:2]), *arguments[2:])
    else:
        python("-m", "triboom", *arguments, cwd=Path.cwd())


if __name__ == "__main__":
    if sys.version_info < (3, 15):
        sys.exit("Triboom needs Python 3.15 or later.")
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
