"""A static host with the habits of those that owners publish on."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

NEST = "html/my games/42"


class StaticHost(ThreadingHTTPServer):
    """Serves `root`, where an export belongs in `folder`. It knows no type for WebAssembly.

    It refuses folders' addresses, unless it `redirects` each index.html to its folder. It hangs up
    on any path that ends in one of `unreachable`, and answers nothing while `awake` is clear.
    """

    def __init__(self, root, redirects):
        super().__init__(("127.0.0.1", 0), lambda *given: _Handler(*given, directory=root))
        self.redirects = redirects
        self.unreachable = ()
        self.vary = "Accept-Encoding"
        self.awake = threading.Event()
        self.awake.set()
        self.folder = root / NEST
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/{NEST.replace(' ', '%20')}/"

    def go_offline(self):
        self.unreachable = ("",)

    def handle_error(self, *_):
        """A page that closes drops its downloads."""


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        self.server.awake.wait()
        address = urlsplit(self.path)
        if address.path.endswith(self.server.unreachable):
            return None
        if self.server.redirects and address.path.endswith("/index.html"):
            self.send_response(308)
            self.send_header("Location", self.path.replace("index.html", "", 1))
            return self.end_headers()
        if not self.server.redirects and address.path.endswith("/"):
            return self.send_error(403)
        return super().send_head()

    def guess_type(self, path):
        return "text/plain" if path.endswith((".wasm", ".mjs")) else super().guess_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # only a service worker can keep a file
        self.send_header("Vary", self.server.vary)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def static_host(root, redirects=False):
    with StaticHost(root, redirects) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.awake.set()
            host.shutdown()
