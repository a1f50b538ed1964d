"""Three.js without the parts that these games never reach.

A bundler cannot drop them, yet they cost bytes, start-up time and time in every frame.
"""

import re

from builder.paths import NODE_MODULES, WEB

from .features import check_needs, without_features
from .pruning import prune, without_comments

_PACKAGE = NODE_MODULES / "three"


def slim_three() -> dict[str, str]:
    """Its modules by path. Add-ons come along: left in their package, they import it whole."""
    games = "\n".join(
        path.read_text("utf-8") for path in WEB.glob("*/*.ts") if path.parent.name != "baseline"
    )
    games = without_comments(games)
    check_needs(games)
    addons = re.findall(r'from "three/addons/(.+)"', games)
    modules = {f"addons/{name}": _read(f"examples/jsm/{name}") for name in addons}
    modules["three.js"] = without_features(_read("build/three.module.js"), games)
    modules["three.core.js"] = _read("build/three.core.js")
    return prune(modules, games)


def _read(name: str) -> str:
    return without_comments((_PACKAGE / name).read_text("utf-8"))
