"""Bots, search, and finding examples."""
