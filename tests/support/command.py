"""Runs `triboom` as a person would."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from builder.paths import ROOT

TRIBOOM = (sys.executable, "-m", "triboom")
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "src")}


def triboom(*arguments):
    command = [*TRIBOOM, *map(str, arguments)]
    result = subprocess.run(command, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
    assert "Traceback" not in result.stderr
    return result


@contextmanager
def serving(*arguments, command=TRIBOOM, env=ENVIRONMENT, cwd=None):
    """Gives the address that the server prints."""
    command = [*command, *map(str, arguments), "--no-open"]
    with subprocess.Popen(command, env=env, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()
