"""What a site's owner can choose, as the command line spells it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from cyclopts import Parameter, validators

Game = Literal["zoo-boom", "triple-fruit", "boom-portrait"]
GAMES: tuple[str, ...] = get_args(Game)
Files = dict[str, bytes]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Content:
    levels: Path | None = None
    """A folder of level files, to replace the campaign of each game that has some there."""
    title: str | None = None
    """The site's name."""
    picture: Path | None = None
    """Boom Portrait's first picture."""


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Serving:
    port: Annotated[int | None, Parameter(validator=validators.Number(gte=0, lte=65535))] = None
    """The port; by default the first free one from 8123."""
    lan: bool = False
    """Serve the local network too, and print a QR code for a phone."""
    no_open: bool = False
    """Do not open the browser."""
