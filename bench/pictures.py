"""Takes the README's picture of the three games."""

import io

from PIL import Image, ImageDraw

from builder.paths import ROOT
from tests.support.browser import PHONE, Player, chromium, new_context
from tests.support.hosting import hosted
from tests.support.levels import campaign
from triboom.site.assemble import assemble

SCALE, GAP = 1.5, 30
# Each game's level, and how many moves of its solution are played.
SCENES = {"zoo-boom": (33, 5), "triple-fruit": (44, 7), "boom-portrait": (None, 0)}


def photograph(browser, site, game):
    number, moves = SCENES[game]
    with new_context(browser, device_scale_factor=SCALE) as context:
        player = Player(context.new_page()).open(f"{site}{game}/index.html?level={number}")
        if number:
            player.play(*campaign(game)[number - 1].solution[:moves])
        player.until_still()
        return Image.open(io.BytesIO(player.page.screenshot(animations="disabled")))


def main():
    width, height = (round(side * SCALE) for side in PHONE)
    sheet = Image.new("RGBA", (3 * width + 2 * GAP, height))
    corners = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 100, fill=255)
    with hosted(assemble()) as site, chromium() as browser:
        for place, game in enumerate(SCENES):
            picture = photograph(browser, site, game).resize((width, height))
            sheet.paste(picture, (place * (width + GAP), 0), corners.reduce(4))
    sheet.save(ROOT / "docs/games.webp", quality=82)


if __name__ == "__main__":
    main()
