"""The package as it is built and installed."""

import ast
import os
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

import run as checkout
from builder import steps
from builder.paths import BUILT, PLAY, ROOT
from tests.support.command import serving
from triboom.site.options import GAMES

# The shipped MicroPython has these, or the build stands in for them.
ALLOWED = {"__future__", "typing", "collections.abc", "binascii", "heapq", "json", "math", "zlib"}


def test_play_imports_nothing_outside_itself():
    modules = list(PLAY.rglob("*.py"))
    assert len(modules) > 20
    for module in modules:
        for node in ast.walk(ast.parse(module.read_bytes())):
            if isinstance(node, ast.Import):
                assert {alias.name for alias in node.names} <= ALLOWED, module
            elif isinstance(node, ast.ImportFrom) and node.level:
                assert module.parents[node.level - 1].is_relative_to(PLAY), module
            elif isinstance(node, ast.ImportFrom):
                assert node.module in ALLOWED, module


def test_every_source_of_the_site_is_watched_so_that_no_build_goes_stale():
    watched = {path for step in (*steps.ASSETS, steps.BUNDLE) for path in step.source_files()}
    patterns = ["builder/**/*.py", "src/triboom/play/**/*.py", "src/triboom/levels/**/*.toml"]
    sources = {path for pattern in patterns for path in ROOT.glob(pattern)}
    for folder in (ROOT / "web").iterdir():
        if folder.is_dir() and folder.name != "node_modules":
            sources |= {path for path in folder.rglob("*") if path.is_file()}
    assert sources - watched == set()


def test_no_game_bundles_three_js_twice():
    for game in GAMES:
        assert (BUILT / game / "main.js").read_text("utf-8").count("__THREE__=") == 1


def test_the_wheel_builds_from_the_sources_alone_and_serves_the_games(tmp_path):
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pip = [sys.executable, "-m", "pip", "--quiet"]
    run = {"check": True, "cwd": tmp_path, "env": outside}
    subprocess.run([*pip, "wheel", "--no-deps", "./source"], **run)
    shutil.rmtree(tmp_path / "source")
    venv.create(tmp_path / "venv")
    subprocess.run([*pip, "--python", "venv", "install", *tmp_path.glob("*.whl")], **run)

    command = [next((tmp_path / "venv").glob("*/triboom*"))]
    with serving("--port", 0, command=command, env=outside, cwd=tmp_path) as url:
        page = urlopen(url + "zoo-boom/index.html").read().decode()
        assets = re.search(r"assets/\w+/", page)[0]
        assert urlopen(f"{url}{assets}shared/micropython.wasm").read().startswith(b"\0asm")
    level = next((tmp_path / "venv").rglob("triple-fruit/001.toml"))
    subprocess.run([*command, "levels", "check", level], **run)


@pytest.mark.parametrize(("record", "is_kept"), [(None, True), ("Python 3.11", False)])
def test_setting_up_empties_only_its_own_venv_of_another_python(
    tmp_path, monkeypatch, record, is_kept
):
    (tmp_path / "mine.txt").touch()
    if record:
        (tmp_path / "installed.txt").write_text(record)
    monkeypatch.setattr(checkout, "VENV", tmp_path)
    monkeypatch.setattr(checkout, "python", lambda *_: None)
    checkout.install(for_tests=False)
    assert (tmp_path / "pyvenv.cfg").exists()
    assert (tmp_path / "mine.txt").exists() == is_kept
