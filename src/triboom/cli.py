"""The `triboom` command. Each command imports what it needs, so that the rest start at once."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, CycloptsError, Parameter, validators

from .site.errors import SiteError
from .workshop.errors import LevelFileError, UnreadableFileError

app = App(
    name="triboom",
    help="Zoo Boom, Triple Fruit and Boom Portrait. With no command, serves them.",
    default_parameter=Parameter(negative=()),
    result_action="return_value",
)

Game = Literal["zoo-boom", "triple-fruit", "boom-portrait"]
Port = Annotated[int | None, Parameter(validator=validators.Number(gte=0, lte=65535))]


@app.default
@app.command
def serve(
    *,
    port: Port = None,
    lan: bool = False,
    no_open: bool = False,
    levels: Path | None = None,
    title: str | None = None,
) -> None:
    """Serve the games on this machine, and open them in the browser.

    Parameters
    ----------
    port: The port; by default the first free one from 8123.
    lan: Serve the local network too, and print a QR code for a phone.
    no_open: Do not open the browser.
    levels: A folder of level files, to replace the campaign of each game that has some there.
    title: The site's name.
    """
    from .site.assemble import assemble
    from .site.server import serve

    files = assemble(levels=levels, title=title)
    serve(lambda: files, port=port, lan=lan, open_page=None if no_open else "")


@app.command
def export(
    dest: Path,
    /,
    *,
    game: Game | None = None,
    levels: Path | None = None,
    title: str | None = None,
) -> None:
    """Write the static site to a folder, or to a zip.

    Parameters
    ----------
    dest: A folder, or a name that ends in .zip.
    game: Only this game, with its index.html at the root.
    levels: A folder of level files, to replace the campaign of each game that has some there.
    title: The site's name.
    """
    from .site.assemble import assemble
    from .site.export import export

    files = assemble(game=game, levels=levels, title=title)
    export(files, dest)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {dest}")


def main() -> None:
    try:
        sys.exit(app(exit_on_error=False))
    except CycloptsError:  # already explained
        sys.exit(2)
    except (SiteError, LevelFileError) as error:
        print(f"triboom: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, SiteError | UnreadableFileError) else 1)
