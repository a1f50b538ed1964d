"""Puts the static site together, and serves or exports it."""
