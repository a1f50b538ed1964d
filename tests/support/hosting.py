"""Serves a site on loopback, with the product's own server."""

import threading
from contextlib import contextmanager

import uvicorn

from triboom.site.server import application, listen


@contextmanager
def running(app):
    listener = listen("127.0.0.1", 0)
    config = uvicorn.Config(app, log_level="warning", lifespan="off", timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    thread.start()
    try:
        yield url
    finally:
        server.should_exit = True
        thread.join()


def hosted(files):
    return running(application(lambda: files))
