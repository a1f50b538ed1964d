"""The third-party files that the site carries as they are, and their licences."""

from importlib.metadata import distribution

from .paths import DISPLAY_FONT, NODE_MODULES, ROOT

MICROPYTHON = NODE_MODULES / "@micropython/micropython-webassembly-pyscript"


def make() -> dict[str, bytes]:
    return {
        "shared/micropython.wasm": (MICROPYTHON / "micropython.wasm").read_bytes(),
        "shared/display.woff2": DISPLAY_FONT.read_bytes(),
        "licences.txt": _licences(),
    }


def _licences() -> bytes:
    # MicroPython's npm package has no licence file; mpremote comes from the same repository.
    micropython = distribution("mpremote").read_text("licenses/LICENSE")
    assert micropython
    texts = {
        "Triboom": (ROOT / "LICENSE").read_text("utf-8"),
        "MicroPython": micropython,
        "Three.js": (NODE_MODULES / "three/LICENSE").read_text("utf-8"),
        "Workbox": (NODE_MODULES / "workbox-precaching/LICENSE").read_text("utf-8"),
        "Lilita One": (DISPLAY_FONT.parent.parent / "LICENSE").read_text("utf-8"),
    }
    return "\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items()
    ).encode()
