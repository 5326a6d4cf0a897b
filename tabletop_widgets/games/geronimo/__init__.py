"""Gerónimooo!!!: lemmings race down a grass path and off the table."""

from . import powers  # noqa: F401 - importing them takes them up.
