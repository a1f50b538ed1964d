"""Zoo Boom: tap a group of animals to clear it."""
