"""Every tune and effect in the games, synthesised by code."""
