"""Makes the whole site in memory, from the built assets, the levels and the owner's choices."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..play.messages import Campaign
from ..play.text import pages, puzzles
from ..workshop.files import load_campaigns
from .errors import SiteError

BUILT = Path(__file__).parent / "built"
GAMES = ("zoo-boom",)
LEVELS_IN_A_FILE = 10  # few enough to load at once, and few enough files for any host

Files = dict[str, bytes]
LevelData = dict[str, Any]


def assemble(
    game: str | None = None, levels: Path | None = None, title: str | None = None
) -> Files:
    """Every file of the site by its path.

    With `game`, that game alone is at the root. The files in the folder `levels` replace the
    campaigns of their games.
    """
    games = GAMES if game is None else (game,)
    built = _built_files()
    assets = f"assets/{built.pop('release.txt').decode()}/"
    campaigns = json.loads(built.pop("campaigns.txt"))
    for name, own in load_campaigns(levels).items() if levels else []:
        campaigns[name] = [level.data for level in own]
    templates = _templates(built.pop("shared/icons.svg").decode())
    unwanted = [name for name in (*GAMES, "arcade") if game and name != game]
    files = {
        assets + name: content
        for name, content in built.items()
        if name.partition("/")[0] not in unwanted
    }
    for page in games:
        root = "" if game else "../"
        name, pitch = pages.GAMES[page]
        data = {}
        if page in campaigns:
            data["campaign"] = _add_campaign(files, root, campaigns[page])
        files["index.html" if game else f"{page}/index.html"] = _render(
            templates,
            page=page,
            assets=root + assets,
            home=None if game else "../index.html",
            name=(game and title) or name,
            title=(title or name) if game else f"{name} · {title or pages.SITE}",
            pitch=pitch,
            data=data,
        )
    if game is None:
        files["index.html"] = _render(
            templates,
            page="arcade",
            assets=assets,
            title=title or pages.SITE,
            pitch=pages.SITE_PITCH,
            games=games,
            campaigns=campaigns,
        )
    return files


def _built_files() -> Files:
    if not BUILT.is_dir():
        raise SiteError("the games are not built; in a checkout, start them with `python3 run.py`")
    paths = [path for path in sorted(BUILT.rglob("*")) if path.is_file()]
    return {path.relative_to(BUILT).as_posix(): path.read_bytes() for path in paths}


def _add_campaign(files: Files, root: str, levels: Sequence[LevelData]) -> Campaign:
    campaign: Campaign = {"ids": [level["id"] for level in levels], "files": []}
    for first in range(0, len(levels), LEVELS_IN_A_FILE):
        some = {level["id"]: level for level in levels[first : first + LEVELS_IN_A_FILE]}
        content = json.dumps(some, separators=(",", ":")).encode()
        path = f"assets/levels/{hashlib.sha256(content).hexdigest()[:12]}.json"
        files[path] = content
        campaign["files"] += [root + path] * len(some)
    return campaign


def _templates(icons: str) -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(text=pages, buttons=puzzles.BUTTONS, icons=Markup(icons))
    return templates


def _render(templates: Environment, **context: object) -> bytes:
    return templates.get_template(f"{context['page']}.html").render(context).encode()
