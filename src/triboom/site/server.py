"""Serves a site from memory, so there is nothing outside it to reach."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import PurePosixPath

import ifaddr
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route
lazy import segno

from .errors import SiteError
from .options import Files, Serving

USUAL_PORT = 8123
_PORTS_TO_TRY = 20

# The system's own table is wrong or incomplete on some machines.
CONTENT_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".rom": "application/octet-stream",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def application(site: Callable[[], Files]) -> Starlette:
    async def respond(request: Request) -> Response:
        files, path = site(), request.path_params["path"]
        if f"{path}/index.html" in files:
            return RedirectResponse(request.url.replace(path=f"/{path}/"))
        if path == "" or path.endswith("/"):
            path += "index.html"
        if path not in files:
            return PlainTextResponse("Not found", 404)
        # Whatever is under assets/ is named after its content.
        keep = "max-age=31536000, immutable" if path.startswith("assets/") else "no-cache"
        return Response(
            files[path],
            media_type=CONTENT_TYPES[PurePosixPath(path).suffix],
            headers={"Cache-Control": keep, "X-Content-Type-Options": "nosniff"},
        )

    return Starlette(
        routes=[Route("/{path:path}", respond)],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
    )


def listen(host: str, port: int | None) -> socket.socket:
    """Opens the port asked for or, if none was, the first free one from the usual."""
    for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]:
        try:
            return socket.create_server((host, candidate))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = os.strerror(error.errno or 0)
                raise SiteError(f"port {candidate} cannot be opened: {reason}") from None
    raise SiteError(f"port {candidate} is in use; choose another with --port")


def serve(site: Callable[[], Files], serving: Serving) -> None:
    """Runs until interrupted. `site` is asked for the files at every request."""
    listener = listen("0.0.0.0" if serving.lan else "127.0.0.1", serving.port)
    port = listener.getsockname()[1]
    url = f"http://127.0.0.1:{port}/"
    print(f"Triboom is at {url} (Ctrl+C stops it)", flush=True)
    if serving.lan:
        _invite_phones([f"http://{address}:{port}/" for address in lan_addresses()])
    if not serving.no_open:
        # A terminal browser would otherwise hold up the server that it is waiting for.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    config = uvicorn.Config(
        application(site), log_level="warning", lifespan="off", timeout_graceful_shutdown=1
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _invite_phones(urls: list[str]) -> None:
    if urls:
        print("On a phone on the same network, open", " or ".join(urls))
        segno.make_qr(urls[0]).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    else:
        print("This machine is on no local network.")
    sys.stdout.flush()


def lan_addresses() -> list[str]:
    """This machine's addresses on local networks, with a home router's likeliest first."""
    found = [
        ip_address(str(ip.ip)) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip))
