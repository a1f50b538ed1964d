"""Reads the campaigns once, at build time, so that serving and exporting start at once."""

import json

from triboom.workshop.files import CAMPAIGNS, load_campaigns


def make() -> dict[str, bytes]:
    campaigns = load_campaigns(CAMPAIGNS).items()
    data = {game: [level.data for level in levels] for game, levels in campaigns}
    return {"campaigns.txt": json.dumps(data).encode()}
