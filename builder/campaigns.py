"""Reads the campaigns once, at build time, so that serving and exporting start at once."""

import json

from triboom.workshop.files import CAMPAIGNS, campaign_data, load_campaigns


def make() -> dict[str, bytes]:
    return {"campaigns.txt": json.dumps(campaign_data(load_campaigns(CAMPAIGNS))).encode()}
