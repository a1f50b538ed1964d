"""The `triboom` command. Imports are lazy, so that each command loads only what it needs."""

import os
import sys
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, CycloptsError, Parameter

from .site.errors import SiteError
from .site.options import Content, Files, Game, Serving
from .workshop.commands import levels
from .workshop.errors import LevelFileError
lazy from .site.assemble import assemble
lazy from .site.export import export as export_site
lazy from .site.picture import web_picture
lazy from .site.server import serve as serve_site
lazy from .workshop.files import campaign_data, load_campaigns

app = App(
    name="triboom",
    help="Zoo Boom, Triple Fruit and Boom Portrait. With no command, serves them.",
    default_parameter=Parameter(negative=()),
    result_action="return_value",
)
app.command(levels)


@app.default
@app.command
def serve(*, serving: Serving = Serving(), content: Content = Content()) -> None:
    """Serve the games on this machine, and open them in the browser."""
    files = _site(content)
    serve_site(lambda: files, serving)


def _web_address(_: object, url: str | None) -> None:
    if url is not None and not url.startswith(("https://", "http://")):
        raise ValueError("It must start with https:// or http://.")


@app.command
def export(
    dest: Path,
    /,
    *,
    game: Game | None = None,
    content: Content = Content(),
    url: Annotated[str | None, Parameter(validator=_web_address)] = None,
) -> None:
    """Write the static site to a folder, or to a zip.

    Args:
        dest: A folder, or a name that ends in .zip.
        game: Only this game, with its index.html at the root.
        url: Where the site will be published, which link previews need for their picture.
    """
    files = _site(content, game, url)
    export_site(files, dest)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {dest}")


def _site(content: Content, game: Game | None = None, url: str | None = None) -> Files:
    own_levels = picture = None
    if content.levels:
        own_levels = _own_campaigns(content.levels)
    if content.picture:
        picture = web_picture(content.picture)
    return assemble(game=game, levels=own_levels, title=content.title, picture=picture, url=url)


def _own_campaigns(folder: Path) -> dict[str, list[dict[str, Any]]]:
    """The campaigns for `--levels`, with a word about any level that carries no proof."""
    campaigns = load_campaigns(folder)
    unproven = sum(not one.is_won_by(one.solution) for some in campaigns.values() for one in some)
    if unproven:
        advice = f"`triboom levels check --write {folder}` proves them"
        print(f"Levels with no winning line in their file: {unproven}. {advice}.", file=sys.stderr)
    return campaign_data(campaigns)


def main() -> None:
    try:
        sys.exit(app(exit_on_error=False))
    except CycloptsError:  # already explained
        sys.exit(2)
    except (SiteError, LevelFileError) as error:
        print(f"triboom: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""  # a failed write names no file
        print(f"triboom: {where}{error.strerror}", file=sys.stderr)
        sys.exit(2)
