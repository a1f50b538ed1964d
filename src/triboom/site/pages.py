"""Renders the HTML pages."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..play.text import boom_portrait, puzzles
from ..play.text import pages as text

ARCADE = "arcade"
THEME_COLOURS = {
    ARCADE: "#5a35c8",
    "zoo-boom": "#2fa4f5",
    "triple-fruit": "#8fd8ff",
    "boom-portrait": "#0a1024",
}


def security_policy(page: str) -> str:
    # Boom Portrait shows any picture that its player names; nothing else leaves the site.
    pictures = "* blob: data:" if page == "boom-portrait" else "'self' blob: data:"
    requests = pictures if page == "boom-portrait" else "'self'"
    return (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
        f"img-src {pictures}; connect-src {requests}; "
        "object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'none'"
    )


@dataclass
class Pages:
    """Paths are from the site's root. `url` is where that root will be, if known."""

    assets: str
    icons: str
    release: str
    title: str | None
    url: str | None
    live: bool

    @cached_property
    def _templates(self) -> Environment:
        templates = Environment(
            loader=PackageLoader(__package__ or ""),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.globals.update(text=text, buttons=puzzles.BUTTONS, icons=Markup(self.icons))
        templates.globals.update(portrait=boom_portrait)
        return templates

    def arcade(self, games: tuple[str, ...], level_counts: Mapping[str, int]) -> bytes:
        title, pitch = self.title or text.SITE, text.SITE_PITCH
        return self._render(ARCADE, "", title, pitch, games=games, level_counts=level_counts)

    def game(self, game: str, root: str, data: Mapping[str, object]) -> bytes:
        """A game at the root is alone, and takes the site's name."""
        name, pitch = text.GAMES[game]
        name = name if root else self.title or name
        title = f"{name} · {self.title or text.SITE}" if root else name
        home = root and root + "index.html"
        return self._render(game, root, title, pitch, name=name, home=home, data=data)

    def _render(self, page: str, root: str, title: str, pitch: str, **more: object) -> bytes:
        preview = f"{self.assets}{'zoo-boom' if page == ARCADE else page}/card.webp"
        html = self._templates.get_template(f"{page}.html").render(
            page=page,
            root=root,
            assets=root + self.assets,
            title=title,
            pitch=pitch,
            preview=(self.url.rstrip("/") + "/" if self.url else root) + preview,
            policy=security_policy(page),
            colour=THEME_COLOURS[page],
            release=self.release,
            live=self.live,
            **more,
        )
        return html.encode(errors="replace")
