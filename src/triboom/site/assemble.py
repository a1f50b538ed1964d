"""Makes the whole site in memory, from the built assets, the levels and the owner's choices."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..play.messages import Campaign
from ..play.text import pages as text
from .digest import digest
from .errors import SiteError
from .installable import manifest, service_worker
from .options import GAMES, Files
from .pages import ARCADE, THEME_COLOURS, Pages

BUILT = Path(__file__).parent / "built"
LEVELS_IN_A_FILE = 10  # few enough to load at once, and few enough files for any host

Levels = Sequence[dict[str, Any]]


def assemble(
    *,
    game: str | None = None,
    levels: Mapping[str, Levels] | None = None,
    title: str | None = None,
    picture: bytes | None = None,
    url: str | None = None,
    live: bool = False,
) -> Files:
    """Every file of the site, by its path.

    With `game`, that game alone is at the root. `levels` replaces the campaigns of the games
    that it names. A `live` site follows a designer's edits, and is never kept offline.
    """
    games, root = (GAMES, "../") if game is None else ((game,), "")
    built = _built_files()
    assets = f"assets/{built['release.txt'].decode()}/"
    campaigns = {**json.loads(built["campaigns.txt"]), **(levels or {})}
    campaigns = {name: campaigns[name] for name in games if name in campaigns}
    folders = ["shared", *games]
    folders += [ARCADE] * (game is None) + ["puzzle"] * bool(campaigns) + ["workshop"] * live
    files = {assets + path: built[path] for path in built if path.partition("/")[0] in folders}
    files["licences.txt"] = built["licences.txt"]

    data: dict[str, dict[str, object]] = {name: {} for name in games}
    for name, campaign in campaigns.items():
        data[name]["campaign"] = _add_campaign(files, root, campaign)
    if picture and "boom-portrait" in games:
        data["boom-portrait"]["picture"] = root + _add(files, picture, ".webp")

    release = digest(json.dumps([assets, data, title, url, live]).encode())
    icons = files.pop(assets + "shared/icons.svg").decode()
    pages = Pages(assets, icons, release, title, url, live)
    for name in games:
        files[f"{name}/index.html" if root else "index.html"] = pages.game(name, root, data[name])
    if game is None:
        files["index.html"] = pages.arcade(games, {n: len(c) for n, c in campaigns.items()})
    name = title or (text.GAMES[game][0] if game else text.SITE)
    files["manifest.json"] = manifest(name, THEME_COLOURS[game or ARCADE], assets)
    if live:
        files["news.json"] = json.dumps({"release": release, "problem": None}).encode()
    else:
        script = built["offline/worker.js"]
        files["service-worker.js"] = service_worker(script, release, assets, files)
    return files


def _built_files() -> Files:
    if not BUILT.is_dir():
        raise SiteError("the games are not built; in a checkout, start them with `python3 run.py`")
    paths = [path for path in sorted(BUILT.rglob("*")) if path.is_file()]
    return {path.relative_to(BUILT).as_posix(): path.read_bytes() for path in paths}


def _add(files: Files, content: bytes, suffix: str) -> str:
    path = f"assets/data/{digest(content)}{suffix}"
    files[path] = content
    return path


def _add_campaign(files: Files, root: str, levels: Levels) -> Campaign:
    campaign: Campaign = {"ids": [level["id"] for level in levels], "files": []}
    for first in range(0, len(levels), LEVELS_IN_A_FILE):
        some = {level["id"]: level for level in levels[first : first + LEVELS_IN_A_FILE]}
        path = _add(files, json.dumps(some, separators=(",", ":")).encode(), ".json")
        campaign["files"] += [root + path] * len(some)
    return campaign
