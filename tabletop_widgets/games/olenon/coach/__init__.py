"""Bots, advice, and the reasons that hints and reviews give."""
