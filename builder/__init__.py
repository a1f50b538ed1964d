"""Build-time code: makes the art and audio, and bundles the site. Not installed."""
