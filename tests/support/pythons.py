"""The same entry of `play/` on either Python, as a function from a request to its reply."""

import json
import subprocess
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from builder.deno import executable
from builder.paths import BUILT
from builder.vendor import MICROPYTHON
from triboom.play.bridge import through_json


def on_cpython(game, entry="session"):
    module = import_module(f"triboom.play.{game.replace('-', '_')}.{entry}")
    call = through_json(module.create().handle)
    return lambda request: json.loads(call(json.dumps(request)))


@contextmanager
def on_micropython(game, entry="session"):
    command = [
        *(executable(), "run", "--quiet", "--no-config", "--allow-read", "--allow-env"),
        Path(__file__).with_name("micropython.js"),
        (MICROPYTHON / "micropython.mjs").resolve().as_uri(),
        BUILT / "shared/micropython.wasm",
        BUILT / game / f"{entry}.rom",
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:

        def call(request):
            print(json.dumps(request, ensure_ascii=False), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield call


def run_task(python, request, perform=lambda step: None):
    reply = python(request)
    while True:
        answers = [None, *map(perform, reply["steps"])]
        if reply["ticket"] is None:
            return reply["result"]
        reply = python({"do": "answer", "ticket": reply["ticket"], "value": answers[-1]})
