"""What makes the site an app that installs and plays offline."""

import json

from .digest import digest
from .options import Files


def manifest(name: str, colour: str, assets: str) -> bytes:
    icons = [
        {
            "src": f"{assets}shared/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": name,
        "short_name": name,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }
    return json.dumps(app).encode()


def service_worker(script: bytes, release: str, assets: str, files: Files) -> bytes:
    # What is under assets/ is named after its content, so the browser's own cache can supply it.
    kept = [
        {"url": path, "revision": None if path.startswith("assets/") else digest(files[path])}
        for path in sorted(files)
    ]
    facts = {"id": release, "assets": assets, "files": kept}
    return f"const RELEASE = {json.dumps(facts)};\n".encode() + script
