"""Boom Portrait: an endless throwing toy."""
