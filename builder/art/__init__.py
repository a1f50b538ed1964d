"""Every picture and mesh in the games, drawn by code."""
