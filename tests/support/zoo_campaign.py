"""Zoo Boom's shipped levels, by number."""

from triboom.workshop.files import CAMPAIGNS, load_level


def campaign_level(number):
    return load_level(CAMPAIGNS / "zoo-boom" / f"{number:03}.toml")
