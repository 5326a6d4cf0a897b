"""Bots, search, hints and reviews, for any game."""
